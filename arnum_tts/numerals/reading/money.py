"""Sums of money, with their subunits."""

from fractions import Fraction

from arnum_tts.numerals.currencies import SUBUNITS
from arnum_tts.numerals.reading.cardinals import cardinal
from arnum_tts.numerals.reading.grammar import Grammar, Parsed
from arnum_tts.numerals.reading.tokens import Tokens
from arnum_tts.numerals.values import Numeral, exact


def with_currency(tokens: Tokens, amount: Numeral, grammar: Grammar) -> list[Numeral]:
    """The amount as money when a currency stands by it; else the amount as it is."""
    value, start, end = amount.value, amount.start, amount.end
    before = tokens[start - 1]
    if "currency" in tokens[start].tags:  # درهمان, دينار واحد
        unit, after = tokens[start].name, end
    elif "currency" in tokens[end].tags:
        unit, after = tokens[end].name, end + 1
    elif "currency" in before.tags and ("sign" in before.tags or value == 1):
        unit, after = before.name, end
    elif (
        tokens[end].role == ""
        and "currency" in tokens[end + 1].tags
        and "nisba" in tokens[end].tags
    ):
        unit, after = tokens[end + 1].name, end + 2
    else:
        return [amount]
    if not isinstance(value, int | Fraction) or amount.kind == "ordinal":
        return [amount]
    if change := _change(tokens, after, unit, grammar):
        parts = (amount._replace(kind="money", unit=unit),)
        return [Numeral(exact(value + change[0]), "money", start, change[1], unit, parts)]
    if amount.doubtful:
        return [amount]
    readings = [Numeral(value, "money", start, end, unit)]
    # خمسون فلساً is fifty of one thing and half of another.
    wholes = {size: name for (name, subunit), size in SUBUNITS.items() if subunit == unit}
    if unit != "dirham":
        readings += [
            Numeral(exact(Fraction(value) / size), "money", start, end, name)
            for size, name in wholes.items()
            if 0 < value < size
        ]
    return readings


def _change(tokens: Tokens, at: int, unit: str, grammar: Grammar) -> Parsed | None:
    """The subunits that follow a currency's name, as a fraction of it."""
    if "nisba" in tokens[at].tags:  # دينار كويتي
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
    if count:
        value, end = count[0], count[1] + 1
    else:
        value, end = noun.value or 1, at + 1
        end += tokens[end].role == "number" and tokens[end].value == value
    return (Fraction(value) / size, end) if value < size else None
