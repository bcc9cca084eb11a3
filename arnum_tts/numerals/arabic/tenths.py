"""Arabic decimals said as tenths, hundredths or thousandths."""

from fractions import Fraction

from arnum_tts.numerals.reading.cardinals import cardinal, scaled
from arnum_tts.numerals.reading.grammar import Grammar, Parsed
from arnum_tts.numerals.reading.quotients import splits
from arnum_tts.numerals.reading.tokens import Tokens
from arnum_tts.numerals.values import Number, Numeral, exact

_POWERS_OF_TEN = frozenset(10**places for places in range(1, 10))


def in_tenths(tokens: Tokens, start: int, whole: Parsed, grammar: Grammar) -> list[Numeral]:
    """ثلاثة وخمسة من عشرة."""
    value, end = whole
    if tokens[end].key == "صحيح" and tokens[end + 1].role == "and":
        rest = cardinal(tokens, end + 2, grammar)
        size = _denominator(tokens, rest[1], grammar) if rest else None
        if not (rest and size):
            return []
        return [Numeral(exact(value + Fraction(rest[0]) / size[0]), "quantity", start, size[1])]
    last = cardinal(tokens, end + 1, grammar) if tokens[end].role == "and" else None
    size = _denominator(tokens, end, grammar)
    if last and not size:
        # The first number may have taken the start of the decimals: ستة وثمانية آلاف ومئة من ...
        end = last[1]
        size = _denominator(tokens, end, grammar)
        if not size and tokens[end].role == "and" and (last := cardinal(tokens, end + 1, grammar)):
            end = last[1]
            size = _denominator(tokens, end, grammar)
    if not size:
        return []
    one_number = end == whole[1]
    # بالمئة is per cent, and سبعة من عشرة أشخاص holds a seven and a ten.
    counted = tokens[size[1]].role in ("", "noun") and "measure" not in tokens[size[1]].tags
    if ("per" in tokens[end].tags and size[0] > 10) or (one_number and counted):
        return []
    pairs: list[tuple[Number, Number]] = [(0, value)] if one_number else []
    pairs += splits(tokens, start, end, grammar)
    pairs = [(left, right) for left, right in pairs if right < size[0]]
    # خمسة وعشرون من مئة is 25 hundredths: nobody says 5.2 that way.
    pairs = pairs[:1] + [(left, right) for left, right in pairs[1:] if right % 10 or left > 100]
    readings = []
    for left, right in pairs:
        number, after = scaled(tokens, exact(left + Fraction(right) / size[0]), size[1])
        # "Nine out of ten" holds a nine as well.
        parts = (Numeral(value, "quantity", start, end),) if one_number else ()
        readings.append(Numeral(number, "quantity", start, after, None, parts))
    return readings


def _denominator(tokens: Tokens, at: int, grammar: Grammar) -> Parsed | None:
    """من عشرة, جزءاً من مئة, بالألف."""
    at += "share" in tokens[at].tags
    link = tokens[at]
    if link.role != "of" and not ("per" in link.tags and "definite" in tokens[at + 1].tags):
        return None
    size = cardinal(tokens, at + 1, grammar)
    return size if size and size[0] in _POWERS_OF_TEN else None
