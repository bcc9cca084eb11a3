"""Lining a transcript up with the sentence that was spoken."""

import re
from typing import NamedTuple
from zlib import crc32

from rapidfuzz.distance import Levenshtein

from arnum_tts.errors import InputError
from arnum_tts.numerals.digits import western_digits
from arnum_tts.numerals.finder import find_numbers
from arnum_tts.numerals.limits import check_language, check_text
from arnum_tts.numerals.spelling import INVISIBLE, LETTER, fold_spelling

# Alignment takes time in proportion to the product of the lengths.
MAX_ALIGNED_LENGTH = 10_000

Span = tuple[int, int]

_WORD = re.compile(rf"(?:{LETTER}|[{INVISIBLE}])+|\d+|[%٪]")
_PERCENT = {"ar": "بالمئة", "ur": "فیصد"}
# A word that saves no more edits than this matches the carrier by chance.
_SLACK = 1
_PRIVATE_USE, _PRIVATE_LETTERS, _LETTERS_PER_NUMBER = 0xF0000, 0xFFFE, 4


class Word(NamedTuple):
    folded: str
    start: int
    end: int


class Place(NamedTuple):
    """Where the numeral belongs in a transcript.

    `words` are those that stand there and are no part of the carrier. `reach` takes in the
    neighbours that fit the carrier no better than they fit this place. `error_rate` is the CER of
    the carrier against the rest of the transcript.
    """

    span: Span
    words: list[Word]
    reach: Span
    error_rate: float


def character_error_rate(reference: str, heard: str, language: str) -> float:
    """Edits per character of the reference, on folded spelling and without punctuation.

    An empty reference scores 0 against an empty transcript, and 1 against any other.
    """
    check_alignable(reference, heard, language)
    said, written = (_joined(_words(text, language)) for text in (reference, heard))
    return Levenshtein.distance(said, written) / len(said) if said else float(bool(written))


def carrier_error_rate(text: str, span: Span, heard: str, language: str) -> float:
    """The CER of the sentence without its numeral; whatever stands in its place costs nothing."""
    return find_place(text, span, heard, language).error_rate


def check_alignable(text: str, heard: str, language: str) -> None:
    check_language(language)
    check_text(text, "text", MAX_ALIGNED_LENGTH)
    check_text(heard, "a transcript that is aligned to a text", MAX_ALIGNED_LENGTH)


def check_span(span: Span, text: str) -> Span:
    try:
        start, end = span
        if 0 <= start.__index__() < end.__index__() <= len(text):
            return int(start), int(end)
    except (AttributeError, TypeError, ValueError):
        pass
    raise InputError(f"span {span!r} is not a start and an end within {len(text)} characters")


def find_place(text: str, span: Span, heard: str, language: str) -> Place:
    """Fit the words before the numeral to the start of the transcript, and the rest to its end."""
    check_alignable(text, heard, language)
    start, end = check_span(span, text)
    before, after = (
        "".join(word.folded for word in _words(part, language, True))
        for part in (text[:start], text[end:])
    )
    words = _words(heard, language, True)
    heads = _costs(before, [word.folded for word in words])
    tails = _costs(after[::-1], [word.folded[::-1] for word in reversed(words)])[::-1]
    first, last = _best_cuts(heads, tails)
    widest_first = next(at for at in range(first + 1) if heads[at] <= heads[first] + _SLACK)
    widest_last = max(at for at in range(last, len(tails)) if tails[at] <= tails[last] + _SLACK)
    size = len(before) + len(after)
    error_rate = (heads[first] + tails[last]) / size if size else 0.0
    reach = _span_of(words, widest_first, widest_last)
    return Place(_span_of(words, first, last), words[first:last], reach, error_rate)


def _span_of(words: list[Word], first: int, last: int) -> Span:
    if first < last:
        return words[first].start, words[last - 1].end
    hole = words[first - 1].end if first else 0
    return hole, hole


def _best_cuts(heads: list[int], tails: list[int]) -> tuple[int, int]:
    """The words `[first:last]` whose removal leaves the fewest edits."""
    cuts = []
    first = 0
    for last, tail in enumerate(tails):
        # On a tie, a word belongs to the carrier.
        if heads[last] <= heads[first]:
            first = last
        cuts.append((heads[first] + tail, last - first, first, last))
    return min(cuts)[2:]


def _costs(carrier: str, words: list[str]) -> list[int]:
    """The edit distance from the carrier to the first 0, 1, 2... words, in one pass (Myers)."""
    size = len(carrier)
    positions: dict[str, int] = {}
    for place, letter in enumerate(carrier):
        positions[letter] = positions.get(letter, 0) | 1 << place
    mask = (1 << size) - 1
    rises, falls, length, costs = mask, 0, 0, [size]
    for word in words:
        for letter in word:
            equal = positions.get(letter, 0)
            diagonal = (((equal & rises) + rises) ^ rises) | equal | falls
            up = (falls | ~(diagonal | rises)) << 1 | 1
            down = (rises & diagonal) << 1
            rises, falls = (down | ~(diagonal | up)) & mask, up & diagonal & mask
        length += len(word)
        costs.append(length + rises.bit_count() - falls.bit_count())
    return costs


def _joined(words: list[Word]) -> str:
    return " ".join(word.folded for word in words)


def _words(text: str, language: str, by_value: bool = False) -> list[Word]:
    """Folded words. With `by_value`, a number is one word, the same in digits as spelt out."""
    words, at = [], 0
    for numeral in find_numbers(text, language) if by_value else ():
        if numeral.start >= at and numeral.kind not in ("range", "digits", "date"):
            words += _plain_words(text, at, numeral.start, language)
            words.append(Word(_as_letters(str(numeral)), numeral.start, numeral.end))
            at = numeral.end
    return words + _plain_words(text, at, len(text), language)


def _as_letters(value: str) -> str:
    """A word of letters that no script has, so that a number matches only its own value."""
    return chr(_PRIVATE_USE + crc32(value.encode()) % _PRIVATE_LETTERS) * _LETTERS_PER_NUMBER


def _plain_words(text: str, start: int, end: int, language: str) -> list[Word]:
    words = []
    for word in _WORD.finditer(text, start, end):
        spelling = _PERCENT[language] if word[0] in "%٪" else western_digits(word[0])
        if folded := fold_spelling(spelling, language):
            words.append(Word(folded, *word.span()))
    return words
