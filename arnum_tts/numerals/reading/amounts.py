"""Amounts: whole numbers with their decimals, fractions, signs and units."""

from fractions import Fraction

from arnum_tts.numerals.limits import MAX_QUANTITY_DIGITS
from arnum_tts.numerals.reading.cardinals import cardinal, scaled
from arnum_tts.numerals.reading.grammar import Grammar, Parsed
from arnum_tts.numerals.reading.money import with_noun
from arnum_tts.numerals.reading.tokens import Token, Tokens
from arnum_tts.numerals.values import Kind, Number, Numeral, decimal_value, exact, magnitude


def amounts(tokens: Tokens, start: int, whole: Parsed | None, grammar: Grammar) -> list[Numeral]:
    """The longest amounts that begin at `start`, where `whole` is the cardinal found there."""
    token = tokens[start]
    if token.role in ("minus", "dash"):
        return _negative(tokens, start, grammar)
    readings = _decimal(tokens, start, whole, grammar) or _quotient(tokens, start, whole, grammar)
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
    for at in range(end, end + 4):
        # خمس درجات مئوية تحت الصفر, صفر سے پانچ ڈگری نیچے
        if "below" in tokens[at].tags:
            zero_after = tokens[at + 1].key == "صفر"
            if zero_after or (tokens[start - 1].role == "to" and tokens[start - 2].key == "صفر"):
                return [Numeral(-number_of(amount), amount.kind, start, at + 1 + zero_after)]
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
        if not sign.glued and sign.key != "−":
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
    # "Ten minus five" holds a five as well.
    return negatives + sizes if follows_number else negatives


def _decimal(tokens: Tokens, start: int, whole: Parsed | None, grammar: Grammar) -> list[Numeral]:
    value, at = whole or (0, start)
    if whole and tokens[at].role in ("and", "comma") and tokens[at + 1].role == "point":
        at += 1
    point = tokens[at]
    bare_dot = not whole and point.key == "." and point.glued and not tokens[at - 1].glued
    if not (point.role == "point" or bare_dot) or type(value) is not int:
        return []
    at += 2 if "decimal" in tokens[at + 1].tags else 1
    decimals, at = _decimals(tokens, at, grammar)
    if not decimals:
        return []
    if tokens[at].role == "of" and (places := cardinal(tokens, at + 1, grammar)):
        # ثلاثة فاصلة خمسة من مئة
        size = str(places[0])
        if size.rstrip("0") == "1" and len(size) > len(decimals):
            decimals, at = decimals.zfill(len(size) - 1), places[1]
    value, at = scaled(tokens, decimal_value(value, decimals), at)
    return [Numeral(value, "quantity", start, at)]


def _decimals(tokens: Tokens, at: int, grammar: Grammar) -> tuple[str, int]:
    """The digits after a decimal point, said one by one or as a number."""
    decimals = ""
    while len(decimals) < MAX_QUANTITY_DIGITS:
        token = tokens[at]
        if token.role == "digits" and token.key.isdigit() and len(token.key) <= MAX_QUANTITY_DIGITS:
            decimals, at = decimals + token.key, at + 1
            continue
        if token.role == "repeat" and tokens[at + 1].role == "number":
            decimals, at = decimals + str(tokens[at + 1].value) * int(token.value), at + 2
            continue
        group = cardinal(tokens, at, grammar)
        while group and _is_large_scale(tokens[group[1] - 1]):
            group = cardinal(tokens, at, grammar, stop=group[1] - 1)
        if not group or type(group[0]) is not int or "ordinal" in token.tags:
            break
        decimals, at = decimals + str(group[0]), group[1]
    return decimals, at


def _is_large_scale(token: Token) -> bool:
    return token.role == "scale" and token.value > 100


def _quotient(tokens: Tokens, start: int, whole: Parsed | None, grammar: Grammar) -> list[Numeral]:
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
