"""Amounts: whole numbers with their decimals, fractions, signs and units."""

from fractions import Fraction

from arnum_tts.numerals.reading.cardinals import cardinal
from arnum_tts.numerals.reading.decimals import with_point
from arnum_tts.numerals.reading.grammar import Grammar, Parsed
from arnum_tts.numerals.reading.money import with_noun
from arnum_tts.numerals.reading.quotients import quotients
from arnum_tts.numerals.reading.tokens import Tokens
from arnum_tts.numerals.values import Kind, Number, Numeral, decimal_value, magnitude


def amounts(tokens: Tokens, start: int, whole: Parsed | None, grammar: Grammar) -> list[Numeral]:
    """The longest amounts that begin at `start`, where `whole` is the cardinal found there."""
    token = tokens[start]
    if token.role in ("minus", "dash"):
        return _negative(tokens, start, grammar)
    readings = with_point(tokens, start, whole, grammar) or quotients(tokens, start, whole, grammar)
    if not readings:
        readings = grammar.fractions(tokens, start, whole, grammar)
        if whole and (not readings or readings[0].end == whole[1]):
            kind = _kind(tokens, start, whole)
            readings = [Numeral(whole[0], kind, start, whole[1]), *readings]
            if "formatted" in token.tags and whole[1] == start + 1:
                readings += _other_separator(tokens, start, grammar)
    return longest([read for amount in readings for read in _with_unit(tokens, amount, grammar)])


def longest(readings: list[Numeral]) -> list[Numeral]:
    if len(readings) < 2:
        return readings
    end = max([reading.end for reading in readings])
    return [reading for reading in readings if reading.end == end]


def is_percent(tokens: Tokens, at: int) -> bool:
    token = tokens[at]
    return token.role == "percent" or ("per" in token.tags and "cent" in tokens[at + 1].tags)


def is_zero_of_scale(tokens: Tokens, at: int) -> bool:
    """The zero of تحت الصفر بخمس درجات, which only gives the sign."""
    below = tokens[at].key == "صفر" and "below" in tokens[at - 1].tags
    return below and tokens[at + 1].key == "ب" and tokens[at + 2].opens


def _kind(tokens: Tokens, start: int, whole: Parsed) -> Kind:
    end = whole[1]
    if "suffix" in tokens[end].tags:
        return "ordinal"
    for token in tokens[start:end]:
        if "ordinal" in token.tags:
            return "ordinal"
    # Tens, hundreds and thousands have no ordinal of their own: العشرون, المئة.
    if end == start + 1 and "definite" in tokens[start].tags and whole[0] >= 20:
        return "ordinal"
    return "quantity"


def _with_unit(tokens: Tokens, amount: Numeral, grammar: Grammar) -> list[Numeral]:
    start, end = amount.start, amount.end
    if is_percent(tokens, end) or tokens[start - 1].key in ("%", "٪"):
        return [Numeral(amount.value, amount.kind, start, end, "%")]
    if tokens[start - 1].key == "ب" and is_zero_of_scale(tokens, start - 2):
        return [Numeral(-number_of(amount), amount.kind, start, end)]
    for at in range(end, end + 4):
        # خمس درجات مئوية تحت الصفر, صفر سے پانچ ڈگری نیچے
        if "below" in tokens[at].tags:
            zero_after = tokens[at + 1].key == "صفر"
            if zero_after or (tokens[start - 1].role == "to" and tokens[start - 2].key == "صفر"):
                return [Numeral(-number_of(amount), amount.kind, start, at + 1 + zero_after)]
        if (tokens[at].key, tokens[at + 1].key) == ("ب", "سالب") and not tokens[at + 2].opens:
            return [Numeral(-number_of(amount), amount.kind, start, at + 2)]
        if tokens[at].role not in ("", "noun"):
            break
    return with_noun(tokens, amount, grammar)


def number_of(amount: Numeral) -> Number:
    assert isinstance(amount.value, int | Fraction)
    return amount.value


def _negative(tokens: Tokens, start: int, grammar: Grammar) -> list[Numeral]:
    sign, before, at = tokens[start], tokens[start - 1], start + 1
    follows_number = before.role in ("digits", "number", "round", "scale", "percent")
    if sign.role == "dash":
        # A hyphen ties words together, and a dash between numbers is a range.
        hyphen = before.glued and before.role not in ("stop", "comma", "particle", "and")
        if hyphen or (follows_number and not (sign.glued and sign.key in "-−")):
            return []
        if not sign.glued and sign.key not in "-−":
            return []
    if "sign" in tokens[at].tags and tokens[at].role == "noun":
        at += 1
    if tokens[at].role in ("minus", "dash"):
        return []
    sizes = amounts(tokens, at, cardinal(tokens, at, grammar), grammar)
    sizes += [
        Numeral(value, kind, at, at + 1) for value, kind in tokens[at].others if kind == "fraction"
    ]
    negatives = [size._replace(value=-magnitude(number_of(size)), start=start) for size in sizes]
    # "Ten minus five" holds a five as well, and "- 5" may be an item of a list.
    return (
        negatives + sizes if follows_number or (sign.key == "-" and not sign.glued) else negatives
    )


def _other_separator(tokens: Tokens, at: int, grammar: Grammar) -> list[Numeral]:
    """Arabic writes 1.500 for 1500 too, and 1,250 for a dinar and a quarter."""
    key = tokens[at].key
    whole, separator, rest = key[:-4], key[-4:-3], key[-3:]
    if not (grammar.joins_with_and and whole.isdigit() and rest.isdigit() and whole[0] != "0"):
        return []
    dinars = tokens[at + 1].name == "dinar"
    if separator == "." and len(whole) <= 3 and not dinars and not is_percent(tokens, at + 1):
        return [Numeral(int(whole + rest), "quantity", at, at + 1)]
    if separator == "," and len(whole) <= 3 and dinars and rest != "000":
        return [Numeral(decimal_value(int(whole), rest), "quantity", at, at + 1)]
    return []
