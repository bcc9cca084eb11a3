"""Urdu 0 to 99, with their halves and quarters, and English tens and units."""

from fractions import Fraction

from arnum_tts.numerals.reading.cardinals import scaled
from arnum_tts.numerals.reading.grammar import Grammar, Parsed
from arnum_tts.numerals.reading.tokens import Tokens
from arnum_tts.numerals.urdu.table import WORDS
from arnum_tts.numerals.values import Numeral, exact

_HALF = Fraction(1, 2)


def below_hundred(tokens: Tokens, at: int) -> Parsed | None:
    token = tokens[at]
    value = token.value
    if token.role == "number":
        if "bound" in token.tags or tokens[at + 1].key == "تالیس":
            whole = WORDS.get(token.key + tokens[at + 1].key)
            return (whole.value, at + 2) if whole and whole.value > 20 else None
        if "english" in token.tags and value >= 20 and "ordinal" not in token.tags:
            after = at + 1 + (tokens[at + 1].role == "dash" and token.glued)
            unit = tokens[after]
            if unit.role == "number" and "english" in unit.tags and 0 < unit.value < 10:
                return value + unit.value, after + 1
        return value, at + 1
    if token.role == "digits":
        small = type(value) is int and value < 100 and "no amount" not in token.tags
        return (value, at + 1) if small else None
    return _modified(tokens, at) if token.role == "modifier" else None


def _modified(tokens: Tokens, at: int) -> Parsed | None:
    """سوا دو, ساڑھے تین, پونے چار. With no number, one is meant: سوا لاکھ."""
    token, following = tokens[at], tokens[at + 1]
    if following.role in ("number", "digits") and "ordinal" not in following.tags:
        number = below_hundred(tokens, at + 1)
        if number and type(number[0]) is int and number[0]:
            # A misspelling counts only when a time or a scale shows what was said.
            if "misspelt" in token.tags and tokens[number[1]].role not in ("hour", "scale"):
                return None
            return number[0] + token.value, number[1]
    return None if token.value == _HALF else (1 + token.value, at + 1)


def fractions(tokens: Tokens, start: int, whole: Parsed | None, grammar: Grammar) -> list[Numeral]:
    """آدھا, تین چوتھائی, پانچواں حصہ, آدھا لاکھ, two and a half."""
    if whole and "ordinal" in tokens[start].tags:
        # The fifth part may be a fifth, or the one after the fourth.
        share = tokens[whole[1]].key == "حصہ" and whole[0] > 2
        return [Numeral(1 / Fraction(whole[0]), "fraction", start, whole[1])] if share else []
    count, at = whole or (1, start)
    added: int | Fraction = 0
    if whole and "adds" in tokens[at].tags:
        at += 1
        if tokens[at].key in ("a", "اے"):
            added, count, at = count, 1, at + 1
        elif tokens[at].role == "number" and tokens[at + 1].role == "part":
            added, count, at = count, tokens[at].value, at + 1
        elif tokens[at].part == _HALF:
            added, count = count, 1
    part = tokens[at].part
    if part is None or type(count) is not int:
        return []
    if "ordinal" in tokens[at].tags and "english" not in tokens[start].tags:
        return []
    if whole and not added and (count * part > 1 or (part == _HALF and count > 1)):
        return []
    value, end = scaled(tokens, exact(added + count * part), at + 1)
    return [Numeral(value, "quantity" if end > at + 1 else "fraction", start, end)]
