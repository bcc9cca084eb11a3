"""Arabic words that only look like numbers."""

from fractions import Fraction

from arnum_tts.numerals.arabic import words
from arnum_tts.numerals.reading.amounts import is_percent
from arnum_tts.numerals.reading.tokens import Token, Tokens
from arnum_tts.numerals.spelling import folded_words

_CUES = folded_words("رقم الرقم عدد العدد ساعة مركز المركز المرتبة", "ar")
# ثمنا is "the two prices", and تسعى "she strives".
DUAL_PARTS = {
    words.PARTS[size][0] + ending: Fraction(2, size) for size in (3, 5, 6, 7) for ending in "اي"
}


def is_number(tokens: Tokens, at: int) -> bool:
    token, before, following = tokens[at], tokens[at - 1], tokens[at + 1]
    if "cent" in token.tags:
        return token.key != "اميه" and before.role not in ("number", "digits")
    if (before.key in _CUES and token.role != "part") or is_percent(tokens, at + 1):
        return True
    if is_dual_part(tokens, at):
        return True
    if "weekday" in token.tags or token.key == "اولا":
        return False
    if token.key in ("اثنين", "اتنين"):
        return before.key != "يوم" or "definite" in before.tags or following.role == "month"
    if token.key == "الف" and "definite" in token.tags:
        return "per" not in before.tags or tokens[at - 2].role not in ("number", "digits", "part")
    if token.key == "الف":
        # ألف الكاتب رواية: a number is not followed by a definite noun.
        verb = following.role in ("", "noun") and is_definite(following)
        return not verb or before.role in ("particle", "of", "to") or "year" in before.tags
    if token.key in ("ثاني", "تاني", "ثانيا"):
        return following.key != "اكسيد" and (token.key != "ثانيا" or before.role == "")
    if "ordinal" in token.tags and before.role in ("number", "round", "scale", "digits"):
        return False
    alone = before.key == "" and following.role == "stop" and tokens[at + 2].key == ""
    counts = following.role == "noun" and "definite" not in following.tags
    if token.role == "part":
        return alone or (counts and "measure" in following.tags and token.key != "ثمن")
    if token.role == "noun":
        return alone or (before.role in ("particle", "marker") and "definite" not in token.tags)
    return alone or counts


def is_dual_part(tokens: Tokens, at: int) -> bool:
    """Before a definite noun, the last letter is that of a dual: ثلثا الليل, خمسي السكان."""
    token = tokens[at]
    return token.key in DUAL_PARTS and "nunated" not in token.tags and is_definite(tokens[at + 1])


def is_definite(token: Token) -> bool:
    return "definite" in token.tags or (
        not token.role and token.key.startswith(("ال", "لل", "بال", "وال"))
    )
