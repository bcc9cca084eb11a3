"""Sums of money, with their subunits."""

from fractions import Fraction

from arnum_tts.numerals.currencies import SUBUNITS
from arnum_tts.numerals.reading.cardinals import cardinal
from arnum_tts.numerals.reading.grammar import Grammar, Parsed
from arnum_tts.numerals.reading.tokens import Token, Tokens
from arnum_tts.numerals.values import Numeral, exact

# For each subunit, a unit for each number of them that makes one. A dirham is a unit first.
_WHOLES = {
    subunit: {size: unit for (unit, part), size in SUBUNITS.items() if part == subunit}
    for _, subunit in SUBUNITS
    if subunit != "dirham"
}
# A paisa is a thousandth only after a riyal.
del _WHOLES["paisa"][1000]


def with_noun(tokens: Tokens, amount: Numeral, grammar: Grammar) -> list[Numeral]:
    """The amount with whatever its noun adds to it, and as money when that is a currency."""
    value, start, end = amount.value, amount.start, amount.end
    noun, after = _noun_of(tokens, amount)
    if noun is None or not isinstance(value, int | Fraction) or amount.kind == "ordinal":
        return [amount]
    if value and not value % 100 and (more := _noun_again(tokens, after, noun)):
        value, end, after = value + more[0], more[1], more[1]
        amount = Numeral(value, amount.kind, start, end)
    if "currency" not in noun.tags:
        return [amount]
    unit = noun.name
    if change := _change(tokens, after, unit, grammar):
        parts = (Numeral(value, "money", start, end, unit),)
        return [Numeral(exact(value + change[0]), "money", start, change[1], unit, parts)]
    if amount.doubtful:
        return []
    # خمسون فلساً is fifty of one thing and half of another.
    return [Numeral(value, "money", start, end, unit)] + [
        Numeral(exact(Fraction(value) / size), "money", start, end, name)
        for size, name in _WHOLES.get(unit, {}).items()
        if 0 < value < size
    ]


def _noun_of(tokens: Tokens, amount: Numeral) -> tuple[Token | None, int]:
    """The noun that the amount counts, and the position after the two."""
    start, end = amount.start, amount.end
    if tokens[start].role == "noun":  # درهمان, دينار واحد
        return tokens[start], end
    at = end + ("nisba" in tokens[end].tags)  # امریکی ڈالر
    if tokens[at].role == "noun" and not (
        "sign" in tokens[at].tags and tokens[at].glued and tokens[at + 1].role == "digits"
    ):
        return tokens[at], at + 1
    before = tokens[start - 1]
    return (before, end) if "sign" in before.tags and before.role == "noun" else (None, end)


def _noun_again(tokens: Tokens, at: int, noun: Token) -> Parsed | None:
    """The end of مئة درهم ودرهمان, or of ألف ليلة وليلة."""
    at += not tokens[at].role  # its adjective
    again = tokens[at + 1]
    if tokens[at].role != "and" or again.name != noun.name or again.tags & {"plural", "definite"}:
        return None
    return _one_or_two(tokens, at + 1) if noun.name else None


def _one_or_two(tokens: Tokens, at: int) -> Parsed:
    """A noun that is its own count: فلس, فلس واحد, فلسان."""
    value, following = tokens[at].value or 1, tokens[at + 1]
    return value, at + 1 + (following.role == "number" and following.value == value)


def _change(tokens: Tokens, at: int, unit: str, grammar: Grammar) -> Parsed | None:
    """The subunits that follow a currency's name, as a fraction of it."""
    adjective = not tokens[at].role and tokens[at + 1].role == "and"
    if adjective or "nisba" in tokens[at].tags:  # دينار كويتي
        at += 1
    if tokens[at].role == "number" and tokens[at].value in (1, 2) and tokens[at + 1].role == "and":
        at += 1
    if tokens[at].role == "comma":
        at += 1
    if "adds" in tokens[at].tags:
        at += 1
    count = cardinal(tokens, at, grammar)
    noun = tokens[count[1] if count else at]
    size = SUBUNITS.get((unit, noun.name))
    if size is None:
        return None
    value, end = (count[0], count[1] + 1) if count else _one_or_two(tokens, at)
    return (Fraction(value) / size, end) if value < size else None
