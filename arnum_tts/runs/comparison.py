"""Two runs, sentence by sentence."""

from collections import defaultdict
from collections.abc import Callable, Hashable, Iterable, Sequence
from dataclasses import dataclass
from fractions import Fraction
from functools import cached_property
from pathlib import Path
from typing import TYPE_CHECKING, Literal

from arnum_tts.errors import InputError
from arnum_tts.runs.folder import Run, finished_run
from arnum_tts.runs.records import Result
from arnum_tts.runs.summary import grouped
from arnum_tts.scoring.paired import Difference, Pair, holm, paired_difference
from arnum_tts.scoring.signature import mismatches
from arnum_tts.scoring.statistics import ALPHA

if TYPE_CHECKING:
    import pandas

Grouping = Literal["form", "category", "slice"]
GROUPINGS: tuple[Grouping, ...] = ("form", "category", "slice")
_Key = Callable[[Result], Hashable]


@dataclass(frozen=True)
class Comparison:
    """Each difference is the second run less the first. `mismatches` says why it may be unfair."""

    first: Run
    second: Run
    mismatches: Sequence[str] = ()

    @cached_property
    def overall(self) -> Difference:
        return difference(self.first.results, self.second.results)

    @property
    def identified(self) -> Difference | None:
        """The same for the cross-check, when both runs had the same one."""
        runs = (self.first, self.second)
        if len({run.info.setup.cross_check for run in runs}) > 1:
            return None
        if not all(run.summary.overall.identified for run in runs):
            return None
        return difference(self.first.results, self.second.results, "identified")

    def by(self, grouping: Grouping) -> dict[str, Difference]:
        others = grouped(self.second.results, grouping)
        return {
            name: paired_difference(pairs)
            for name, rows in grouped(self.first.results, grouping).items()
            if (pairs := _pairs(rows, others.get(name, ())))
        }

    def to_pandas(self) -> "pandas.DataFrame":
        """A row for the whole, and for each form, category and slice."""
        import pandas

        rows = []
        for by, table in [("all", {"all": self.overall}), *((g, self.by(g)) for g in GROUPINGS)]:
            adjusted = holm([one.p_value for one in table.values()])
            for (name, one), p_holm in zip(table.items(), adjusted, strict=True):
                figures = one._asdict()
                figures["low"], figures["high"] = figures.pop("interval")
                rows.append({"by": by, "group": name, **figures, "p_holm": p_holm})
        return pandas.DataFrame(rows)


def compare(
    first: Run | str | Path, second: Run | str | Path, *, allow_mismatch: bool = False
) -> Comparison:
    """Pair two runs of one set, scorer and listener. Their front ends and repeats may differ.

    With `allow_mismatch`, any two runs are paired on the utterances that they share.
    """
    one, other = finished_run(first), finished_run(second)
    if not _pairs(one.results, other.results):
        raise InputError(f"{one.path} and {other.path} have no utterance in common")
    found = mismatches([one.info.setup, other.info.setup])
    if found and not allow_mismatch:
        raise InputError(
            f"{one.path} and {other.path} have {' and '.join(found)}, so a gap between them need "
            "not be the engines' doing. `arnum-tts rescore` brings a run to today's scorer, and "
            "`arnum-tts score RUN --listener NAME` to another listener. To pair the utterances "
            "that they share anyway, pass --allow-mismatch."
        )
    return Comparison(one, other, found)


def difference(
    first: Iterable[Result], second: Iterable[Result], column: str = "recovered"
) -> Difference:
    return paired_difference(_pairs(first, second, column))


def widest_form_gap(results: Sequence[Result]) -> tuple[str, str] | None:
    """The worst and the best form of one run, when chance cannot explain the gap between them."""
    forms = grouped(results, "form")
    gaps = {
        (worse, better): paired_difference(pairs)
        for worse in forms
        for better in forms
        if worse != better
        and (pairs := _pairs(forms[worse], forms[better], key=lambda row: row.expect))
    }
    if not gaps:
        return None
    widest = max(gaps, key=lambda names: gaps[names].difference)
    # The widest gap was picked from among all the pairs of forms, so it must pass a stricter test.
    return widest if gaps[widest].p_value * len(gaps) / 2 < ALPHA else None


def _utterance(row: Result) -> Hashable:
    return row.form, row.text, row.expect


def _pairs(
    first: Iterable[Result],
    second: Iterable[Result],
    column: str = "recovered",
    key: _Key = _utterance,
) -> list[Pair]:
    """The sentences that both sides have. `key` tells apart the utterances of one sentence."""
    ones, others = _shares(first, column, key), _shares(second, column, key)
    sentences: dict[str, Pair] = {}
    for utterance, share in ones.items():
        if utterance in others:
            one, other, size = sentences.get(utterance[0], Pair(Fraction(), Fraction(), 0))
            sentences[utterance[0]] = Pair(one + share, other + others[utterance], size + 1)
    return list(sentences.values())


def _shares(rows: Iterable[Result], column: str, key: _Key) -> dict[tuple[str, Hashable], Fraction]:
    verdicts = defaultdict(list)
    for row in rows:
        verdicts[row.id, key(row)].append(bool(getattr(row, column)))
    return {utterance: Fraction(sum(found), len(found)) for utterance, found in verdicts.items()}
