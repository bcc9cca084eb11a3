"""Two amounts that a word ties together: ranges, and "three out of four"."""

from fractions import Fraction

from arnum_tts.numerals.reading.amounts import is_percent
from arnum_tts.numerals.reading.grammar import Grammar
from arnum_tts.numerals.reading.quotients import splits
from arnum_tts.numerals.reading.tokens import Tokens
from arnum_tts.numerals.values import Date, Number, Numeral, Range, exact

_FILLERS = frozenset(("year", "onward"))
_OUT_OF = ("من", "من اصل", "من كل", "مین سے")


def ranges(tokens: Tokens, left: list[Numeral], right: list[Numeral]) -> list[Numeral]:
    """The ranges that run from one phrase's readings to the next phrase's."""
    if not _links(tokens, left[0], right[0]):
        return []
    found = []
    for first in _ends(left):
        for last in _ends(right):
            low, high = first.value, last.value
            assert isinstance(low, int | Fraction) and isinstance(high, int | Fraction)
            values = [Range(low, high)]
            # "Five to ten thousand" may begin at five thousand.
            scale = tokens[last.end - 1]
            if scale.role == "scale" and 0 < low * scale.value < high:
                values.insert(0, Range(exact(low * scale.value), high))
            found += [
                Numeral(value, "range", first.start, last.end, last.unit, (first, last))
                for value in values
            ]
    return found


def ratios(tokens: Tokens, left: list[Numeral], right: list[Numeral]) -> list[Numeral]:
    """ثلاثة من أربعة, and the other way round چار میں سے تین."""
    first, last = left[0], right[0]
    if last.start - first.end > 2 or type(first.value) is not int or type(last.value) is not int:
        return []
    link = " ".join([token.key for token in tokens[first.end : last.start]])
    above, below = (last.value, first.value) if link == "مین سے" else (first.value, last.value)
    if link not in _OUT_OF or not 0 < above < below or "ordinal" in (first.kind, last.kind):
        return []
    return [Numeral(Fraction(above, below), "fraction", first.start, last.end)]


def range_within(tokens: Tokens, amount: Numeral, grammar: Grammar) -> list[Numeral]:
    """بين خمسة وعشرين is "between five and twenty" when no other number follows."""
    return [
        Numeral(Range(low, high), "range", amount.start, amount.end, amount.unit)
        for low, high in splits(tokens, amount.start, amount.end, grammar)
        if low < high and tokens[amount.end].role != "and"
    ]


def _ends(readings: list[Numeral]) -> list[Numeral]:
    ends = [
        reading.parts[0] if isinstance(reading.value, Date) and reading.parts else reading
        for reading in readings
    ]
    return [end for end in ends if isinstance(end.value, Number)]


def _links(tokens: Tokens, first: Numeral, last: Numeral) -> bool:
    at, end = first.end, last.start
    if not 0 < end - at <= 5:
        return False
    if tokens[at].role == "dash":
        return at + 1 == end or (at + 2 == end and "sign" in tokens[at + 1].tags)
    opening = tokens[first.start - 1]
    if opening.role in ("noun", "hour", "marker") and "between" not in opening.tags:
        opening = tokens[first.start - 2]  # بين عامي 2010 و2015
    # Each end may carry its unit: 10% إلى 15%, من عشر دقائق إلى عشرين.
    if is_percent(tokens, at):
        at += 1 if tokens[at].role == "percent" else 2
    elif tokens[at].role in ("noun", "hour") or (tokens[at].role == "" and opening.role == "of"):
        at += 1
    at += tokens[at].role == "comma" or (tokens[at].role, tokens[at + 1].role) == ("and", "to")
    link = tokens[at]
    rest = tokens[at + 1 : end]
    if at >= end or not all(
        t.role in ("noun", "hour", "particle", "to") or t.tags & _FILLERS for t in rest
    ):
        return False
    if link.role in ("to", "dash") or link.key == "ل":
        return True
    if "adds" in link.tags:
        closing = tokens[last.end : last.end + 4]
        return "between" in opening.tags or any("amid" in token.tags for token in closing)
    # Whisper writes إلا for إلى, and ٹو is "two" as well as "to".
    return link.role == "less" and opening.role == "of"
