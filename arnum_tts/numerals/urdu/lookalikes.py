"""Urdu words that only look like numbers: "give", "sleep", "better", "that very"."""

from arnum_tts.numerals.reading.amounts import is_percent
from arnum_tts.numerals.reading.tokens import Token, Tokens
from arnum_tts.numerals.spelling import folded_words


def _words(words: str) -> frozenset[str]:
    return folded_words(words, "ur")


_CUES = _words(
    "نمبر تعداد عمر کل صرف تقریباً قیمت سن سنہ اسکور سکور صفحہ عدد ہندسہ باب کمرہ رقم کوڈ"
)
_AFTER_GIVE = _words("گے گی نا ناں تو کہ ورنہ تاکہ اور یار بھائی پلیز مجھے اسے ذرا")
_AFTER_SLEEP = _words(
    """گیا گئی گئے گئیں رہا رہی رہے جاؤ جا جاتا جاتی جاتے جائیں جائے جانا جانے جاؤں کر چکا چکی
    چکے سکا سکی سکے سکتا سکتی سکتے لو لیا لیں نہیں میں ہم وہ اس آپ تم"""
)
_BEFORE_NEW = _words("سر ازسر تعمیر سال نسل تشکیل تنظیم آباد")
_AFTER_NEW = _words("عمر منتخب جوان مسلم آموز مولود زائیدہ آبادیاتی وارد بال پرابلم")
_BEFORE_ORDINAL = _words("نمبر درجے مقام مرحلے باب حصے سال دن روز مہینے ہفتے اوور میچ دور صفحے")
_AFTER_SIXTH = _words("جماعت کلاس منزل صدی بار مرتبہ پوزیشن سالگرہ قسط تاریخ برسی دفعہ قطار وکٹ")
_AFTER_SPAN = _words("کا کی کے پرانا پرانی پرانے پہلے بعد قبل تک")
_PLURAL = ("ون", "ین", "یان", "ات")


def is_number(tokens: Tokens, at: int) -> bool:
    token, before, following = tokens[at], tokens[at - 1], tokens[at + 1]
    key, ends_clause = token.key, following.role in ("stop", "comma")
    cued = before.key in _CUES or before.role in ("minus", "month")
    alone = before.key == "" and ends_clause and tokens[at + 2].key == ""
    measured = following.role in ("hour", "month") or is_percent(tokens, at + 1)
    measured = measured or "currency" in following.tags
    if key == "دو":
        gives = ends_clause or following.key in _AFTER_GIVE
        return not gives or cued or before.role != "" or _in_a_list(tokens, at)
    if key == "سو":
        return cued or following.key not in _AFTER_SLEEP or tokens[at + 2].key == "سے"
    if key == "نو":
        return measured or not (following.key in _AFTER_NEW or _is_new(before, following))
    if key == "پہلے":
        return alone or (following.key in _BEFORE_ORDINAL and before.role not in ("noun", "to"))
    if key == "چھٹی":
        return alone or following.key in _AFTER_SIXTH or following.role == "month"
    if key in ("سیکنڈ", "second"):
        return (
            before.role not in ("number", "digits", "scale", "marker") and not ends_clause
        ) or alone
    if "misspelt" in token.tags or token.role in ("modifier", "part"):
        unit = measured or "measure" in following.tags
        return (unit and before.key != "کے" and key != "سفر") or (
            alone and "misspelt" not in token.tags
        )
    if alone or measured or _in_a_list(tokens, at):
        return True
    if key == "اسی":
        # اسی سال is "that same year", unless it is an age or a span.
        if following.name in ("year", "month", "week", "day") or following.role == "half":
            return (
                (cued and before.key != "کل")
                or following.key == "سالہ"
                or tokens[at + 2].key in _AFTER_SPAN
            )
        return (
            following.role == "noun"
            or _is_plural(following)
            or (cued and following.key in _words("ہے ہیں تھی تھا"))
        )
    return cued or following.role in ("noun", "half") or _is_plural(following)


def _is_new(before: Token, following: Token) -> bool:
    return before.key in _BEFORE_NEW and following.role != "noun" and not _is_plural(following)


def _is_plural(token: Token) -> bool:
    return token.role == "" and len(token.key) > 4 and token.key.endswith(_PLURAL)


def _in_a_list(tokens: Tokens, at: int) -> bool:
    """Whether "to" or "and" ties this word to another number: ستر سے اسی."""
    for step in (-1, 1):
        link, other = tokens[at + step], tokens[at + 2 * step]
        tied = link.role in ("to", "comma") or "adds" in link.tags
        if tied and other.role in ("number", "digits", "scale") and "ordinal" not in other.tags:
            return True
    return False
