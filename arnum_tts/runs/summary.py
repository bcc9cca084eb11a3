"""Counting verdicts."""

from collections import Counter, defaultdict
from collections.abc import Sequence

from arnum_tts.numerals import CATEGORIES
from arnum_tts.runs.records import Result, Summary, Tally
from arnum_tts.scoring.outcome import OUTCOMES
from arnum_tts.scoring.statistics import rate_of
from arnum_tts.sets.item import FORMS, NO_FORM


def summarise(results: Sequence[Result]) -> Summary:
    return Summary(
        overall=tally(results),
        by_form=_tallies(results, "form", (*FORMS, NO_FORM)),
        by_category=_tallies(results, "category", CATEGORIES),
    )


def tally(results: Sequence[Result]) -> Tally:
    outcomes = Counter(row.outcome for row in results)
    undecided = sum(row.undecided_because is not None for row in results)
    checked = undecided or any(row.identified is not None for row in results)
    return Tally(
        recovered=rate_of((row.id, row.recovered) for row in results),
        outcomes={outcome: outcomes[outcome] for outcome in OUTCOMES},
        suspect=sum(row.suspect for row in results),
        identified=rate_of((row.id, bool(row.identified)) for row in results) if checked else None,
        undecided=undecided,
    )


def _tallies(results: Sequence[Result], column: str, order: Sequence[str]) -> dict[str, Tally]:
    groups = defaultdict(list)
    for row in results:
        groups[getattr(row, column)].append(row)
    return {name: tally(groups[name]) for name in order if name in groups}
