"""Judging stored transcripts again with today's scorer."""

import json
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

from arnum_tts.errors import ArnumError
from arnum_tts.runs.folder import RESULTS, Run, finish_run, finished_run, is_run
from arnum_tts.runs.placing import locked
from arnum_tts.runs.records import Result
from arnum_tts.runs.rows import judged
from arnum_tts.runs.scoring import score
from arnum_tts.runs.transcripts import read_transcripts
from arnum_tts.scoring.version import SCORER_VERSION
from arnum_tts.sets.table import Row

_VERDICTS = {"true": True, "1": True, "yes": True, "false": False, "0": False, "no": False}


@dataclass(frozen=True)
class Movement:
    """The same utterances under two rulings. `before` holds the old `recovered` of each row."""

    before: Sequence[bool]
    after: Sequence[Result]

    @classmethod
    def between(cls, first: Run, second: Run) -> "Movement":
        recovered = {row.name: row.recovered for row in first.results}
        return cls([recovered[row.name] for row in second.results], second.results)

    @property
    def flipped(self) -> list[Result]:
        return [
            row for old, row in zip(self.before, self.after, strict=True) if old != row.recovered
        ]

    @property
    def cells(self) -> dict[str, tuple[int, int, int]]:
        """Old count, new count and total, by form."""
        cells: dict[str, tuple[int, int, int]] = {}
        for was, row in zip(self.before, self.after, strict=True):
            old, new, total = cells.get(row.form, (0, 0, 0))
            cells[row.form] = (old + was, new + row.recovered, total + 1)
        return cells

    @property
    def moved_digit_forms(self) -> list[str]:
        return [
            form for form, (old, new, _) in self.cells.items() if old != new and form != "spelled"
        ]


@dataclass(frozen=True)
class Rescoring:
    """`run` is absent when the source is a file of results, which is never written to."""

    source: Path
    movement: Movement
    run: Run | None = None


def rescore(source: Path) -> Rescoring:
    """Work out what today's scorer makes of a run or a results file. Nothing is written."""
    if source.name == RESULTS and is_run(source.parent):
        source = source.parent
    if source.is_dir():
        run = finished_run(source)
        before = [row.recovered for row in run.results]
        return Rescoring(source, Movement(before, [judged(row) for row in run.results]), run)
    _, results, rows = read_transcripts(source)
    before = [row.name in rows and _old_verdict(rows[row.name]) for row in results]
    return Rescoring(source, Movement(before, results))


def save(rescorings: Sequence[Rescoring], accept_digit_changes: bool = False) -> list[Run]:
    """Update runs in place, and make a run of each results file: all of them, or none."""
    moved = [
        f"{one.source} ({', '.join(forms)})"
        for one in rescorings
        if (forms := one.movement.moved_digit_forms)
    ]
    if moved and not accept_digit_changes:
        raise ArnumError(
            f"nothing was written, because a digit-form score moves in {'; '.join(moved)}. "
            "Check the flipped rows, then pass --accept-digit-changes."
        )
    return [_update(one.run, one.movement) if one.run else score(one.source) for one in rescorings]


def _update(run: Run, movement: Movement) -> Run:
    setup = run.info.setup.model_copy(update={"scorer": SCORER_VERSION})
    info = run.info.model_copy(update={"setup": setup})
    with locked(run.path):
        return finish_run(Run(run.path, info, run.items), movement.after)


def _old_verdict(row: Row) -> bool:
    cell = row.cells.get("recovered")
    if (verdict := _VERDICTS.get(str(cell).strip().lower())) is None:
        raise row.error(
            f"recovered must be true or false, not {json.dumps(cell, ensure_ascii=False)}; "
            "`arnum-tts score` takes transcripts that have no verdicts yet"
        )
    return verdict
