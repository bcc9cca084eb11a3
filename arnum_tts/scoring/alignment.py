"""Lining a transcript up with the sentence that was spoken."""

from operator import index
from typing import NamedTuple

from arnum_tts.errors import InputError
from arnum_tts.numerals.finder import read_numerals
from arnum_tts.numerals.limits import check_language, check_text
from arnum_tts.numerals.values import Numeral
from arnum_tts.scoring.edits import costs_by_prefix
from arnum_tts.scoring.wording import Span, Words, words_of

# Alignment takes time in proportion to the product of the two lengths.
MAX_SENTENCE_LENGTH = 5_000
# A word that saves no more edits than this matches the carrier by chance.
_SLACK = 1
_LONGEST_WORD = 40


class Read(NamedTuple):
    """A text and all its numerals."""

    text: str
    numerals: list[Numeral]


class Place(NamedTuple):
    """Where the numeral belongs in a transcript.

    `words` stand at `span` and are no part of the carrier. `reach` takes in the neighbours that
    fit the carrier no better than they fit this place. `error_rate` is the CER of the carrier
    against the rest of the transcript.
    """

    span: Span
    words: list[str]
    reach: Span
    error_rate: float


def character_error_rate(reference: str, heard: str, language: str) -> float:
    """Edits per character of the reference, on folded spelling and without punctuation.

    An empty reference scores 0 against an empty transcript, and 1 against any other.
    """
    # Imported here because it takes as long as the whole of judging does.
    from rapidfuzz.distance import Levenshtein

    check_language(language)
    check_text(reference, "reference", MAX_SENTENCE_LENGTH)
    check_text(heard, "heard")
    said, written = (
        " ".join(words_of(text, 0, len(text), [], language).folded) for text in (reference, heard)
    )
    return Levenshtein.distance(said, written) / len(said) if said else float(bool(written))


def carrier_error_rate(text: str, span: Span, heard: str, language: str) -> float:
    """The CER, from 0 to 1, of the sentence without its numeral.

    Spaces cost nothing, nor does whatever stands in the numeral's place, nor writing another
    number in digits instead of words.
    """
    check_text(heard, "heard")
    check_text(text, "text", MAX_SENTENCE_LENGTH)
    said, transcript = (Read(each, read_numerals(each, language)) for each in (text, heard))
    return find_place(said, check_span(span, text), transcript, language).error_rate


def check_span(span: Span, text: str) -> Span:
    try:
        start, end = map(index, span)
    except (TypeError, ValueError):
        start = end = 0
    if not 0 <= start < end <= len(text):
        raise InputError(f"span {span!r} is not a start and an end within {len(text)} characters")
    return start, end


def has_same_neighbours(text: str, span: Span, heard: str, numeral: Numeral) -> bool:
    """Whether a numeral stands between the very words that the span does: then it is in place."""
    before, after = text[: span[0]].rsplit(None, 1)[-1:], text[span[1] :].split(None, 1)[:1]
    left, right = max(0, numeral.start - _LONGEST_WORD), numeral.end + _LONGEST_WORD
    return (
        before == heard[left : numeral.start].rsplit(None, 1)[-1:]
        and after == heard[numeral.end : right].split(None, 1)[:1]
        and any(text.count(word) == 1 for word in before + after)
    )


def find_place(said: Read, span: Span, heard: Read, language: str) -> Place:
    """Fit the words before the numeral to the start of the transcript, and the rest to its end."""
    before = words_of(said.text, 0, span[0], said.numerals, language)
    after = words_of(said.text, span[1], len(said.text), said.numerals, language)
    words = words_of(heard.text, 0, len(heard.text), heard.numerals, language)
    head, tail = "".join(before.folded), "".join(after.folded)
    heads = _fit(head, words.folded)
    tails = _fit(tail[::-1], [word[::-1] for word in reversed(words.folded)])[::-1]
    left, right = first, last = _best_cuts(heads, tails)
    while left and heads[left - 1] <= heads[first] + _SLACK:
        left -= 1
    while right < len(words.folded) and tails[right + 1] <= tails[last] + _SLACK:
        right += 1
    # "1 كتاب" is said as كتاب واحد: a number that the carrier lacks may pass one neighbour.
    if first == last and words.numbers > before.numbers + after.numbers:
        if not before.numbers:
            left = max(0, min(left, first - 2))
        if not after.numbers:
            right = min(len(words.folded), max(right, last + 2))
    size = len(head) + len(tail)
    error_rate = (heads[first] + tails[last]) / size if size else 0.0
    reach = _span_of(words, left, right)
    return Place(_span_of(words, first, last), words.folded[first:last], reach, error_rate)


def _fit(carrier: str, words: list[str]) -> list[int]:
    """The cost of each cut. Words that Whisper adds outside the sentence are passed over."""
    costs = costs_by_prefix(carrier, words)
    close = len(carrier) // 4
    if close and min(costs) > close:
        loose = costs_by_prefix(carrier, words, anchored=False)
        if min(loose) <= close:
            return loose
    return costs


def _span_of(words: Words, first: int, last: int) -> Span:
    if first < last:
        return words.spans[first][0], words.spans[last - 1][1]
    hole = words.spans[first - 1][1] if first else 0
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
