"""Gathering the evidence on each utterance: its text, its length, and what was heard."""

from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import NamedTuple

from arnum_tts.diagnosis.duration import letters_in
from arnum_tts.diagnosis.records import Heard, Timing, Utterance
from arnum_tts.diagnosis.sentences import behind, parts_of, without_numeral
from arnum_tts.diagnosis.takes import Line, Take, Takes
from arnum_tts.frontends import FRONTENDS
from arnum_tts.runs.pipeline import utterance_seed
from arnum_tts.runs.records import Result
from arnum_tts.sets.item import Item


class Case(NamedTuple):
    """An item behind a front end. `control` is None when the numeral is the whole sentence."""

    frontend: str
    given: Item
    control: Line | None

    @property
    def line(self) -> Line:
        return Line(self.given.text, self.given.language)

    def blank(self) -> Utterance:
        item = self.given
        return Utterance(
            id=item.id, form=item.form, frontend=self.frontend, expect=item.expect, text=item.text
        )


def cases_of(items: Sequence[Item]) -> list[Case]:
    cases = []
    for frontend, prepare in FRONTENDS.items():
        for item in items:
            carrier = prepare(without_numeral(item), item.language)
            control = Line(carrier, item.language) if letters_in(carrier) else None
            cases.append(Case(frontend, behind(frontend, item), control))
    return cases


def seeds_of(cases: Sequence[Case], seed: int) -> dict[Line, int]:
    """A text gets the seed that `run` gives it, so the two share any audio that was paid for."""
    lines = [case.line for case in cases] + [case.control for case in cases if case.control]
    return {line: utterance_seed(seed, line.text) for line in lines}


def timings(cases: Sequence[Case], takes: Takes, folder: Path) -> list[dict[str, object]]:
    """For each case, the fields of its `Utterance` that the audio fills in."""
    spelled = {c.given.id: c for c in cases if (c.frontend, c.given.form) == ("none", "spelled")}
    voiced = [case for case in spelled.values() if takes[case.line].path]
    voiced = voiced or [case for case in cases if takes[case.line].path]
    letters = sum(letters_in(case.given.text) for case in voiced)
    pace = sum(takes[case.line].seconds for case in voiced) / max(letters, 1)

    def fields(case: Case) -> dict[str, object]:
        take, control = takes[case.line], takes[case.control] if case.control else Take()
        timing = None
        if not (take.failure or control.failure):
            _, words, _ = parts_of(spelled[case.given.id].given)
            timing = Timing(
                seconds=take.seconds,
                added=round(take.seconds - control.seconds, 2),
                expected=round(pace * letters_in(words), 2),
            )
        return {
            "audio": take.path and take.path.relative_to(folder).as_posix(),
            "control_audio": control.path and control.path.relative_to(folder).as_posix(),
            "failure": take.failure,
            "timing": timing,
        }

    return [fields(case) for case in cases]


def hearings(cases: Sequence[Case], results: Mapping[str, Sequence[Result]]) -> list[Heard]:
    """`results` are those of each front end's run."""
    rows = {(name, row.id, row.form): row for name, some in results.items() for row in some}
    found = (rows[case.frontend, case.given.id, case.given.form] for case in cases)
    return [Heard.model_validate({**dict(row), "transcript": row.heard}) for row in found]
