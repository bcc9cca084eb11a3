"""Arabic 0 to 99, cardinal or ordinal: the unit comes first."""

from arnum_tts.numerals.arabic.lookalikes import is_dual_part
from arnum_tts.numerals.reading.grammar import Parsed
from arnum_tts.numerals.reading.tokens import Token, Tokens

_TENS = frozenset(range(20, 100, 10))


def below_hundred(tokens: Tokens, at: int) -> Parsed | None:
    token = tokens[at]
    value, following = token.value, tokens[at + 1]
    if token.role == "digits":
        if type(value) is not int or value > 99 or "no amount" in token.tags:
            return None
    elif token.role != "number":
        # In dialect, تلت and ثمن are three and eight before a hundred or a plural: تمن آلاف.
        counts = following.tags & {"plural", "teen"} or following.value == 100
        if not (token.role == "part" and value and counts):
            return None
    if 0 < value < 10:
        if token.tags and is_dual_part(tokens, at):
            return None
        if "teen" in following.tags:
            return value + 10, at + 2
        if following.role == "and":
            if _is_tens(tens := tokens[at + 2], token):
                return value + tens.value, at + 3
        elif following.role == "number" and "ordinal" not in following.tags:
            if following.value == 10 and _makes_teen(token, following):
                return value + 10, at + 2
            # Whisper often loses the "and" of سبعة وأربعين.
            if token.role == "number" and not token.tags and _is_tens(following, token):
                return value + following.value, at + 2
    # أحد is "anyone" or Sunday unless it is all that was said.
    bound = "bound" in token.tags and (
        following.key or tokens[at - 1].key or "definite" in token.tags
    )
    return None if bound else (value, at + 1)


def _is_tens(token: Token, unit: Token) -> bool:
    if token.role == "digits":
        return unit.role == "number" and token.value in _TENS and not token.tags
    return token.role == "number" and token.value in _TENS


def _makes_teen(unit: Token, ten: Token) -> bool:
    return "definite" not in ten.tags or "definite" in unit.tags
