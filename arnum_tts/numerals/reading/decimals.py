"""Decimals said with a point."""

from arnum_tts.numerals.limits import MAX_QUANTITY_DIGITS
from arnum_tts.numerals.reading.cardinals import cardinal, scaled
from arnum_tts.numerals.reading.grammar import Grammar, Parsed
from arnum_tts.numerals.reading.tokens import Token, Tokens
from arnum_tts.numerals.values import Numeral, decimal_value


def with_point(tokens: Tokens, start: int, whole: Parsed | None, grammar: Grammar) -> list[Numeral]:
    value, at = whole or (0, start)
    if whole and tokens[at].role in ("and", "comma") and tokens[at + 1].role == "point":
        at += 1
    point = tokens[at]
    bare_dot = not whole and point.key == "." and point.glued and not tokens[at - 1].glued
    if not (point.role == "point" or bare_dot) or type(value) is not int:
        return []
    at += 2 if "decimal" in tokens[at + 1].tags else 1
    # Not after نقطة, which is a unit too.
    at += point.opens and point.role == "point" and tokens[at].role in ("and", "comma")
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
            # Whisper ties digits that were said one by one: 35 اعشاریہ 8-4.
            dash, digit = tokens[at], tokens[at + 1]
            single = len(token.key) == len(digit.key) == 1 and digit.role == "digits"
            at += single and dash.role == "dash" and dash.glued and tokens[at + 2].role != "point"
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
