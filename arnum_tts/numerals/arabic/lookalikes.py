"""Arabic words that only look like numbers."""

from arnum_tts.numerals.reading.amounts import is_percent
from arnum_tts.numerals.reading.tokens import Tokens
from arnum_tts.numerals.spelling import folded_words

_CUES = folded_words("رقم الرقم عدد العدد ساعة مركز المركز المرتبة", "ar")


def is_number(tokens: Tokens, at: int) -> bool:
    token, before, following = tokens[at], tokens[at - 1], tokens[at + 1]
    if "cent" in token.tags:
        return "per" not in before.tags and before.role not in ("number", "digits")
    if before.key in _CUES and token.role != "part":
        return True
    if "weekday" in token.tags:
        return False
    if is_percent(tokens, at + 1):
        return True
    counts = following.role == "noun" and "definite" not in following.tags
    if token.key == "الف":
        # ألف الكاتب رواية: a number is not followed by a definite noun.
        verb = following.role == "" and following.key.startswith("ال")
        return "definite" in token.tags or not (
            verb and before.role in ("stop", "and", "comma", "")
        )
    if token.key in ("اول", "اولي", "اولا", "ثاني", "تاني"):
        return "definite" in token.tags or (token.key != "اولا" and following.key != "اكسيد")
    alone = before.role == "stop" and following.role == "stop" and before.key == ""
    if token.role == "part" or "misspelt" in token.tags:
        return (alone and "misspelt" not in token.tags) or (
            counts and "measure" in following.tags and token.key != "ثمن"
        )
    return alone or counts
