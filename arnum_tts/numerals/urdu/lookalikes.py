"""Urdu words that only look like numbers: "give", "sleep", "better", "that very"."""

from collections.abc import Callable
from functools import partial

from arnum_tts.numerals.reading.amounts import is_percent
from arnum_tts.numerals.reading.tokens import Token, Tokens
from arnum_tts.numerals.spelling import folded_words

_words = partial(folded_words, language="ur")

_LABELS = _words("نمبر تعداد عمر سن سنہ اسکور سکور صفحہ عدد ہندسہ باب کمرہ کوڈ تقریباً")
# "Each other", "suddenly", "together".
_AFTER_ONE = _words("دوسرے دم ساتھ")
_BEFORE_GIVE = _words("دے کر بتا رکھ چھوڑ کھول لا بھیج جانے رہنے کرنے آنے دکھا لکھ سنا بنا لگا")
_AFTER_GIVE = _words("گے گی نا ناں تو کہ ورنہ تاکہ اور یار بھائی پلیز مجھے اسے ذرا")
_AFTER_SLEEP = _words(
    """گیا گئی گئے گئیں رہا رہی رہے جاؤ جا جاتا جاتی جاتے جائیں جائے جانا جانے جاؤں کر چکا چکی
    چکے سکا سکی سکے سکتا سکتی سکتے لو لیا لیں نہیں نہ یہ میں ہم وہ اس آپ تم"""
)
_BEFORE_NEW = _words("سر ازسر تعمیر سال نسل تشکیل تنظیم")
_AFTER_NEW = _words("عمر منتخب جوان مسلم آموز مولود زائیدہ آبادیاتی وارد بال پرابلم")
_BEFORE_BETTER = _words("سے زیادہ بہت کافی مزید قدرے نسبتاً ایک")
_AFTER_FIRST = _words("نمبر درجے مقام مرحلے باب حصے سال دن روز مہینے ہفتے اوور میچ دور صفحے")
_AFTER_SIXTH = _words("جماعت کلاس منزل صدی بار مرتبہ پوزیشن سالگرہ قسط تاریخ برسی دفعہ قطار وکٹ")
_AFTER_SPAN = _words("کا کی کے پرانا پرانی پرانے پہلے بعد قبل تک")
_POSTPOSITIONS = _words("میں پر سے کو کا کی کے نے")
_OWNERS = _words("میری کی اپنی ہماری تمہاری تیری ایک")
_COPULAS = _words("ہے ہیں تھی تھا")
_NUMBERS = ("number", "digits", "scale")


def is_number(tokens: Tokens, at: int) -> bool:
    token, before, following = tokens[at], tokens[at - 1], tokens[at + 1]
    if "nisba" in following.tags and tokens[at + 2].tags & {"currency", "measure"}:
        following = tokens[at + 2]  # اسی امریکی ڈالر
    alone = not before.key and following.role == "stop" and not tokens[at + 2].key
    measured = following.role in ("hour", "month") or "currency" in following.tags
    measured = measured or is_percent(tokens, at + 1) or tokens[at + 1].key in ("مربع", "مکعب")
    if "misspelt" in token.tags or token.role in ("modifier", "part"):
        unit = (measured or "measure" in following.tags) and before.key != "کے"
        return (unit and token.key != "سفر") or (alone and "misspelt" not in token.tags)
    if alone or (measured and token.key != "پہلے"):
        return True
    return _RULES.get(token.key, _counts_something)(tokens, at)


def _one(tokens: Tokens, at: int) -> bool:
    return tokens[at + 1].key not in _AFTER_ONE


def _other(tokens: Tokens, at: int) -> bool:
    return tokens[at - 1].key != "ایک"


def _two(tokens: Tokens, at: int) -> bool:
    before, following = tokens[at - 1], tokens[at + 1]
    if following.key == "پہر":
        return False
    after_word = before.role in ("", "noun") or "verb" in before.tags
    if _is_labelled(tokens, at) or _is_counted(following) or not after_word:
        return True
    ends = following.role in ("stop", "comma") or following.key in _AFTER_GIVE
    return not (ends or before.key in _BEFORE_GIVE)


def _hundred(tokens: Tokens, at: int) -> bool:
    sleeps = tokens[at + 1].key in _AFTER_SLEEP and tokens[at + 2].key != "سے"
    return not sleeps or _is_labelled(tokens, at)


def _nine(tokens: Tokens, at: int) -> bool:
    following = tokens[at + 1]
    new = tokens[at - 1].key in _BEFORE_NEW and not _is_counted(following)
    return not (new or following.key in _AFTER_NEW)


def _seventy_two(tokens: Tokens, at: int) -> bool:
    compares = tokens[at - 1].key in _BEFORE_BETTER and not _in_a_list(tokens, at)
    return not compares and _counts_something(tokens, at)


def _eighty(tokens: Tokens, at: int) -> bool:
    before, following = tokens[at - 1], tokens[at + 1]
    # اسی سال is "that same year", unless it is an age or a span.
    if following.name in ("year", "month", "week", "day") or following.role == "half":
        span = following.key == "سالہ" or tokens[at + 2].key in _AFTER_SPAN
        return span or _is_labelled(tokens, at)
    # Eighty rooms would be کمروں before a postposition: اسی کمرے میں is "in that same room".
    if (
        not following.tags
        and not following.key.endswith("ون")
        and tokens[at + 2].key in _POSTPOSITIONS
    ):
        return _is_labelled(tokens, at)
    priced = before.key in ("کل", "قیمت") and following.key in _COPULAS
    return priced or _counts_something(tokens, at)


def _eighty_nine(tokens: Tokens, at: int) -> bool:
    return tokens[at - 1].key not in _OWNERS or _counts_something(tokens, at)


def _fifty_four(tokens: Tokens, at: int) -> bool:
    return tokens[at + 1].key not in ("و", "کہ", "چرا") and tokens[at - 1].key != "بے"


def _first(tokens: Tokens, at: int) -> bool:
    return tokens[at + 1].key in _AFTER_FIRST and tokens[at - 1].role not in ("noun", "to")


def _sixth(tokens: Tokens, at: int) -> bool:
    return tokens[at + 1].key in _AFTER_SIXTH


def _second(tokens: Tokens, at: int) -> bool:
    return tokens[at - 1].role not in _NUMBERS and tokens[at + 1].key in _AFTER_SIXTH | _AFTER_FIRST


def _counts_something(tokens: Tokens, at: int) -> bool:
    following = tokens[at + 1]
    return _is_labelled(tokens, at) or _is_counted(following) or following.role == "half"


def _is_counted(token: Token) -> bool:
    plural = not token.role and len(token.key) > 4 and token.key.endswith(("ون", "ین", "یان"))
    return plural or token.role == "noun"


def _is_labelled(tokens: Tokens, at: int) -> bool:
    before = tokens[at - 1]
    return before.key in _LABELS or before.role in ("minus", "month") or _in_a_list(tokens, at)


def _in_a_list(tokens: Tokens, at: int) -> bool:
    """Whether "to" or "and" ties this word to another number: ستر سے اسی."""
    for step in (-1, 1):
        link, other = tokens[at + step], tokens[at + 2 * step]
        tied = link.role in ("to", "comma") or "adds" in link.tags
        if tied and other.role in _NUMBERS and "ordinal" not in other.tags:
            return True
    return False


_RULES: dict[str, Callable[[Tokens, int], bool]] = {
    "ایک": _one,
    "دوسرے": _other,
    "دو": _two,
    "سو": _hundred,
    "نو": _nine,
    "بہتر": _seventy_two,
    "اسی": _eighty,
    "نواسی": _eighty_nine,
    "چون": _fifty_four,
    "پہلے": _first,
    "چھٹی": _sixth,
    "سیکنڈ": _second,
    "second": _second,
}
