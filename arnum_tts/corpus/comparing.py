"""A text against what was heard, with numbers compared by value."""

from bisect import bisect_left
from itertools import product
from typing import NamedTuple

from arnum_tts.numerals import Expectation, Numeral, verbalize
from arnum_tts.numerals.finder import read_numerals
from arnum_tts.scoring.alignment import character_error_rate
from arnum_tts.scoring.matching import Target

Pair = tuple[Numeral, Numeral]


class Comparison(NamedTuple):
    """`unheard` are the text's numbers that were not heard; `unwritten` are the reverse."""

    cer: float
    unheard: list[str]
    unwritten: list[str]

    @property
    def numbers_differ(self) -> bool:
        return bool(self.unheard or self.unwritten)


def compare(text: str, heard: str, language: str) -> Comparison:
    """Each side counts as written or as read aloud, which also makes `$5` and `5 km` words."""
    forms = (dict.fromkeys((each, verbalize(each, language))) for each in (text, heard))
    found = [_compare(said, written, language) for said, written in product(*forms)]
    # The first is of the two as written, which names the numbers as the user knows them.
    numbers = min(found, key=lambda comparison: comparison.numbers_differ)
    return numbers._replace(cer=min(comparison.cer for comparison in found))


def _compare(text: str, heard: str, language: str) -> Comparison:
    ours, theirs = read_numerals(text, language), read_numerals(heard, language)
    pairs = _matched(_with_parts(ours), _with_parts(theirs))
    for said, written in reversed(pairs):
        heard = heard[: written.start] + text[said.start : said.end] + heard[written.end :]
    return Comparison(
        character_error_rate(text, heard, language),
        _left_over(ours, [said for said, _ in pairs]),
        _left_over(theirs, [written for _, written in pairs]),
    )


def _pieces(numeral: Numeral) -> tuple[Numeral, ...]:
    """A range or a run of digits is no more than its parts. A date is: it has a month too."""
    return (numeral.kind in ("range", "digits", "quantity") and numeral.parts) or (numeral,)


def _with_parts(numerals: list[Numeral]) -> list[Numeral]:
    readings = dict.fromkeys(n for numeral in numerals for n in (numeral, *_pieces(numeral)))
    return sorted(readings, key=lambda numeral: (numeral.start, -numeral.end))


def _matched(ours: list[Numeral], theirs: list[Numeral]) -> list[Pair]:
    """The readings of equal value, in order and without overlap, that cover the most text."""
    after_ours, after_theirs = _next_clear(ours), _next_clear(theirs)
    best = [[0] * (len(theirs) + 1) for _ in range(len(ours) + 1)]
    for i, j in product(reversed(range(len(ours))), reversed(range(len(theirs)))):
        said, written = ours[i], theirs[j]
        best[i][j] = max(best[i + 1][j], best[i][j + 1])
        if _same(said, written):
            covered = said.end - said.start + written.end - written.start
            best[i][j] = max(best[i][j], covered + best[after_ours[i]][after_theirs[j]])
    pairs, i, j = [], 0, 0
    while best[i][j]:
        if best[i][j] == best[i + 1][j]:
            i += 1
        elif best[i][j] == best[i][j + 1]:
            j += 1
        else:
            pairs.append((ours[i], theirs[j]))
            i, j = after_ours[i], after_theirs[j]
    return pairs


def _next_clear(numerals: list[Numeral]) -> list[int]:
    starts = [numeral.start for numeral in numerals]
    return [bisect_left(starts, numeral.end) for numeral in numerals]


def _same(first: Numeral, second: Numeral) -> bool:
    if first.unit and second.unit and first.unit != second.unit:
        return False
    return _accepts(first, second) or _accepts(second, first)


def _accepts(wanted: Numeral, other: Numeral) -> bool:
    category = "phone" if wanted.kind == "digits" else "count"
    return Target(Expectation(category, wanted.value, ""), False).match(other) is not None


def _left_over(numerals: list[Numeral], matched: list[Numeral]) -> list[str]:
    """One name for each place that holds a number and has no match."""
    left: list[Numeral] = []
    for numeral in sorted(numerals, key=lambda numeral: (numeral.start, -numeral.end)):
        missed = not all(_touches(piece, matched) for piece in _pieces(numeral))
        if missed and not numeral.doubtful and not _touches(numeral, left):
            left.append(numeral)
    return [str(numeral) for numeral in left]


def _touches(numeral: Numeral, others: list[Numeral]) -> bool:
    return any(numeral.start < other.end and other.start < numeral.end for other in others)
