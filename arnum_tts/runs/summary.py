"""Counting verdicts."""

from collections import Counter, defaultdict
from collections.abc import Callable, Iterable, Sequence

from arnum_tts.numerals import CATEGORIES
from arnum_tts.runs.records import Result, Summary, Tally
from arnum_tts.scoring.outcome import OUTCOMES
from arnum_tts.scoring.statistics import Rate, rate_of
from arnum_tts.sets.item import FORMS, NO_FORM

_GROUPS_OF: dict[str, Callable[[Result], Iterable[str]]] = {
    "form": lambda row: [row.form],
    "category": lambda row: [row.category],
    "slice": lambda row: set(row.slices),
    "voice": lambda row: [row.voice] if row.voice else [],
    "repeat": lambda row: [str(row.repeat)],
}
_PLACES = {name: place for place, name in enumerate((*FORMS, NO_FORM, *CATEGORIES))}


def summarise(results: Sequence[Result]) -> Summary:
    def tallies(by: str, fewest: int = 1) -> dict[str, Tally]:
        groups = grouped(results, by)
        return {name: tally(rows) for name, rows in groups.items() if len(groups) >= fewest}

    return Summary(
        overall=tally(results),
        by_form=tallies("form"),
        by_category=tallies("category"),
        by_slice=tallies("slice"),
        by_voice=tallies("voice", fewest=2),
        by_repeat=tallies("repeat", fewest=2),
    )


def grouped(results: Iterable[Result], by: str) -> dict[str, list[Result]]:
    """Rows by form, category, slice, voice or repeat. A row is in any number of slices."""
    groups = defaultdict(list)
    for row in results:
        for name in _GROUPS_OF[by](row):
            groups[name].append(row)
    names = list(groups)
    if by == "slice":
        names.sort()
    elif by == "repeat":
        names.sort(key=int)
    elif by != "voice":
        names.sort(key=lambda name: _PLACES.get(name, len(_PLACES)))
    return {name: groups[name] for name in names}


def tally(results: Sequence[Result]) -> Tally:
    outcomes = Counter(row.outcome for row in results)
    undecided = sum(row.undecided_because is not None for row in results)
    checked = undecided or any(row.identified is not None for row in results)
    return Tally(
        recovered=recovery(results),
        outcomes={outcome: outcomes[outcome] for outcome in OUTCOMES},
        suspect=sum(row.suspect for row in results),
        identified=_rate(results, lambda row: bool(row.identified)) if checked else None,
        undecided=undecided,
    )


def recovery(results: Sequence[Result]) -> Rate:
    return _rate(results, lambda row: row.recovered)


def _rate(results: Sequence[Result], succeeded: Callable[[Result], bool]) -> Rate:
    return rate_of([(row.id, succeeded(row)) for row in results], [row.form for row in results])
