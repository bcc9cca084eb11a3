"""Fractions said as one number over another."""

from fractions import Fraction

from arnum_tts.numerals.reading.cardinals import cardinal, scaled
from arnum_tts.numerals.reading.grammar import Grammar, Parsed
from arnum_tts.numerals.reading.tokens import Tokens
from arnum_tts.numerals.values import Number, Numeral, exact


def quotients(tokens: Tokens, start: int, whole: Parsed | None, grammar: Grammar) -> list[Numeral]:
    """ثلاثة على أربعة and تین بٹا چار, with a whole number before them or not, and `2 1/2`."""
    if not whole or type(whole[0]) is not int:
        return []
    value, end = whole
    at = end + 1 if tokens[end].role in ("and", "marker") and "adds" in tokens[end].tags else end
    following = tokens[at]
    written = following.part if "sign" in following.tags else None
    if following.others and following.others[0][1] == "fraction":
        written = following.others[0][0] if type(following.others[0][0]) is Fraction else None
    if written and written < 1:
        value, at = scaled(tokens, value + written, at + 1)
        return [Numeral(value, "fraction", start, at)]
    above = cardinal(tokens, at, grammar) if at > end else None
    if above and (mixed := _divided(tokens, above, grammar)):
        return [Numeral(exact(value + mixed[0]), "fraction", start, mixed[1])]
    if "ordinal" in tokens[start].tags or not (quotient := _divided(tokens, whole, grammar)):
        return []
    readings = [Numeral(exact(quotient[0]), "fraction", start, quotient[1])]
    # مئة وواحد على ثلاثة is 101/3, or 100 and 1/3.
    for left, right in splits(tokens, start, end, grammar):
        if left >= 100 and (mixed := _divided(tokens, (right, end), grammar)) and mixed[0] < 1:
            readings.append(Numeral(left + mixed[0], "fraction", start, mixed[1]))
    return readings


def _divided(tokens: Tokens, above: Parsed, grammar: Grammar) -> Parsed | None:
    at = above[1]
    if tokens[at].role != "over" or "definite" in tokens[at + 1].tags:
        return None
    below = cardinal(tokens, at + 1, grammar)
    return (Fraction(above[0]) / below[0], below[1]) if below and below[0] else None


def splits(tokens: Tokens, start: int, end: int, grammar: Grammar) -> list[tuple[Number, Number]]:
    """Every way to read these tokens as one number, "and", and another."""
    pairs = []
    for at in range(start + 1, end - 1):
        if tokens[at].role == "and":
            left = _exactly(tokens, start, at, grammar)
            right = _exactly(tokens, at + 1, end, grammar)
            if left is not None and right is not None:
                pairs.append((left, right))
    return pairs


def _exactly(tokens: Tokens, start: int, end: int, grammar: Grammar) -> Number | None:
    # Cut off, خمسة of خمسة وعشرون is a number of its own.
    parsed = cardinal([*tokens[start:end], *tokens[-6:]], 0, grammar)
    return parsed[0] if parsed and parsed[1] == end - start else None
