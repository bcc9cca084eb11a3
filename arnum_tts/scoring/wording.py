"""A text as the folded words that alignment compares."""

import re
from functools import lru_cache
from typing import NamedTuple
from zlib import crc32

from arnum_tts.numerals.digits import western_digits
from arnum_tts.numerals.spelling import INVISIBLE, LETTER, fold_spelling
from arnum_tts.numerals.values import Numeral

Span = tuple[int, int]

_WORD = re.compile(rf"(?:[\u0621-\u065f]+|{LETTER}|[{INVISIBLE}])+|\d+|[%٪]")
_PERCENT = {"ar": "بالمئة", "ur": "فیصد"}
_PRIVATE_USE, _PRIVATE_LETTERS, _LETTERS_PER_NUMBER = 0xF0000, 0xFFFE, 4


class Words(NamedTuple):
    """`numbers` counts the words that stand for a number."""

    folded: list[str]
    spans: list[Span]
    numbers: int


def words_of(text: str, start: int, end: int, numerals: list[Numeral], language: str) -> Words:
    """The words of `text[start:end]`. Each of `numerals` is one word, the same however written."""
    folded: list[str] = []
    spans: list[Span] = []
    numbers = 0
    for numeral in [*_single_numbers(numerals, start, end), None]:
        if numeral and numeral.start < start:
            continue
        for word in _WORD.finditer(text, start, numeral.start if numeral else end):
            if spelling := _folded(word[0], language):
                folded.append(spelling)
                spans.append(word.span())
        if numeral:
            folded.append(_as_letters(str(numeral)))
            spans.append((numeral.start, numeral.end))
            start, numbers = numeral.end, numbers + 1
    return Words(folded, spans, numbers)


def _single_numbers(numerals: list[Numeral], start: int, end: int) -> list[Numeral]:
    singles = [
        single
        for numeral in numerals
        for single in (numeral.kind in ("range", "digits", "date") and numeral.parts) or (numeral,)
        if start <= single.start and single.end <= end and not single.doubtful
    ]
    return sorted(singles, key=lambda single: (single.start, -single.end))


@lru_cache(maxsize=50_000)
def _folded(word: str, language: str) -> str:
    return fold_spelling(_PERCENT[language] if word in "%٪" else western_digits(word), language)


def _as_letters(value: str) -> str:
    """A word of letters that no script has, so that a number matches only its own value."""
    return chr(_PRIVATE_USE + crc32(value.encode()) % _PRIVATE_LETTERS) * _LETTERS_PER_NUMBER
