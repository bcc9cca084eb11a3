"""Telling from the Arabic words around a whole number what it names."""

from itertools import takewhile

from arnum_tts.numerals.arabic import cues
from arnum_tts.numerals.arabic.clock import half_of_day, is_announced
from arnum_tts.numerals.arabic.lookalikes import is_definite
from arnum_tts.numerals.arabic.neighbours import head_of, is_noun, stem
from arnum_tts.numerals.reading.tokens import Tokens
from arnum_tts.numerals.speaking.speaker import Context

_YEARS = range(1300, 2200)
_LINKS = ("هو", "هي", ":", "بك", "لديك")


def category_of(number: int, context: Context) -> str | None:
    before, after, _ = context
    following = after[0]
    if _names_a_month(after) or (stem(before[0]).removeprefix("ب") == "تاريخ" and number <= 31):
        return "date"
    if following.role in ("noun", "scale", "percent") and "definite" not in following.tags:
        return None
    if number <= 24 and (
        is_announced([*before[1::-1], following], 2)
        or (half_of_day(after, 0) and len(following.key) > 1)
    ):
        return "time"
    if number and _is_rank(number, context):
        return "ordinal"
    return "year" if _is_year(number, context) else None


def announces_phone(context: Context, digits: int) -> bool:
    """Whether the number is a phone number or a code."""
    before = list(takewhile(lambda t: t.role != "stop" or t.key == ":", context.before[:5]))
    near = [stem(token) for token in before[:4]]
    if digits >= 7 and any(key.startswith(("رقم", "برقم")) for key in near):
        return True
    called = any(key in cues.PHONES or key[1:] in cues.PHONES for key in near)
    direct = bool(near) and (near[0] in ("رقم", "علي", "ب", ":") or near[0] in cues.PHONES)
    if called and (digits >= 7 or (direct and not {"سعر", "ثمن"} & set(near))):
        return True
    return digits >= 4 and _names_a_code(before)


def _names_a_month(after: Tokens) -> bool:
    """مارس, من مارس, من شهر رجب, من الشهر."""
    if after[0].role != "of":
        return after[0].role == "month"
    named = "definite" in after[1].tags or after[2].role == "month" or after[2].key == "صفر"
    return after[1].role == "month" or ("month" in after[1].tags and named)


def _is_rank(number: int, context: Context) -> bool:
    before, after, _ = context
    head = head_of(context)
    if head is None or head.plural:
        return False
    if head.stem in cues.RANKED or (before[0].key == "ال" and not is_noun(after[0])):
        return True
    if head.stem not in cues.OFTEN_RANKED or number > 100 or before[1].key in cues.PRICES:
        return False
    if before[1].key in ("كان", "كانت"):
        return True
    adverb = head.stem in cues.ADVERBS and before[1].key not in cues.PREPOSITIONS
    return not (adverb or is_noun(after[0]))


def _is_year(number: int, context: Context) -> bool:
    before, (following, *_), _ = context
    if following.key == "ه" or (stem(before[0]).removeprefix("ل") in cues.YEARS and number >= 100):
        return True
    if number not in _YEARS:
        return False
    if "month" in (before[0].role, before[1].role):
        return True
    if before[0].key in ("في", "منذ"):
        # خرج في 2000 فارس counts horsemen. A clause that opens with its year goes on with a verb.
        counted = is_noun(following) and following.key[0] not in "وبل"
        return not (counted and number % 100 == 0 and before[1].role in ("", "noun"))
    if following.key == "م":
        return before[0].key == "حتي" or before[0].key not in cues.BEFORE_GENITIVE
    paired = before[0].role in ("dash", "and", "to") and before[1].value in _YEARS
    return paired and not is_noun(following)


def _names_a_code(before: Tokens) -> bool:
    """الرقم, الرمز البريدي, رقم الشكوى هو, رمز فتح باب الغرفة هو."""
    for at, token in enumerate(before):
        key = stem(token)
        if key in cues.CODES:
            # الرقم القياسي is a record.
            return at == 0 or key != "رقم" or not is_definite(token)
        if token.key in cues.PREPOSITIONS:
            return False
        if not (token.key in _LINKS or is_definite(token) or (at and is_noun(token))):
            return False
    return False
