"""Urdu clock times, and English ones inside Urdu."""

from arnum_tts.numerals.reading.clock import time_reading, written_time
from arnum_tts.numerals.reading.grammar import Parsed
from arnum_tts.numerals.reading.tokens import Tokens
from arnum_tts.numerals.spelling import folded_words
from arnum_tts.numerals.urdu.small import below_hundred
from arnum_tts.numerals.values import ClockTime, Number, Numeral

_LINKS = folded_words("کے کو میں ٹھیک تقریباً سویرے", "ur")
_LINKS_TO_MINUTES = folded_words("کر کے میں", "ur")
_SECONDS = folded_words("سیکنڈ سیکنڈز", "ur")
_LETTERED_HALVES = {"اے": "am", "پی": "pm", "a": "am", "p": "pm"}


def clock(tokens: Tokens, start: int) -> list[Numeral]:
    token = tokens[start]
    if token.others and isinstance(time := token.others[0][0], ClockTime):
        return written_time(tokens, start, time, _half_of_day(tokens, start, start + 1))
    if english := _past_or_to(tokens, start):
        return english
    hour = below_hundred(tokens, start)
    if hour is None or hour[0] > 24 or "ordinal" in token.tags:
        return []
    value, at = hour
    following = tokens[at]
    if type(value) is not int:
        # ساڑھے چھ is 6:30 unless it counts something; پونے تین is a quarter before three.
        if following.role in ("noun", "scale", "percent") and following.key != "بچے":
            return []
        whole = round(value) if value.denominator == 4 else int(value)
        return _time(tokens, start, whole, ((value - whole) * 60, at))
    if following.key == "او" and tokens[at + 1].key == "کلاک":
        return _time(tokens, start, value, (0, at + 2))
    # Whisper writes بچے, "children", for بجے.
    if following.role == "hour" or (following.key == "بچے" and _half_before(tokens, start)):
        past, end = _after_striking(tokens, at) or (0, at)
        seconds, end = _seconds(tokens, end) if end > at else (0, at)
        return _time(tokens, start, value, (past, end), seconds)
    if minutes := _bare_minutes(tokens, at + (following.key == ":")):
        return _time(tokens, start, value, minutes)
    return _time(tokens, start, value, (0, at)) if _half_after(tokens, at, False) else []


def _time(
    tokens: Tokens, start: int, hour: int, minutes: Parsed, seconds: Number = 0
) -> list[Numeral]:
    past, end = minutes
    return time_reading(hour, past, _half_of_day(tokens, start, end), start, end, seconds)


def _half_of_day(tokens: Tokens, start: int, end: int) -> str | None:
    return _half_before(tokens, start) or _half_after(tokens, end, True)


def _after_striking(tokens: Tokens, at: int) -> Parsed | None:
    """بج کر دس منٹ is ten past; بجنے میں دس منٹ is ten to."""
    key = tokens[at].key
    at += 1 + (tokens[at + 1].key in _LINKS_TO_MINUTES)
    number = below_hundred(tokens, at)
    if number is None or "ordinal" in tokens[at].tags:
        return None
    named = tokens[number[1]].name == "minute"
    if not named and (
        key not in ("بج", "بجکر", "بجنے") or tokens[number[1]].role in ("noun", "scale")
    ):
        return None
    return -number[0] if key == "بجنے" else number[0], number[1] + named


def _seconds(tokens: Tokens, at: int) -> Parsed:
    number = below_hundred(tokens, at + ("adds" in tokens[at].tags))
    if number and type(number[0]) is int and tokens[number[1]].key in _SECONDS:
        return number[0], number[1] + 1
    return 0, at


def _bare_minutes(tokens: Tokens, at: int) -> Parsed | None:
    """چھ تیس, six oh five: as a voice reads the digits."""
    zero = tokens[at].role == "number" and tokens[at].value == 0
    number = below_hundred(tokens, at + zero)
    if number is None or "ordinal" in tokens[at].tags:
        return None
    following = tokens[number[1]]
    if (number[0] < 10) != (zero or "padded" in tokens[at].tags):
        return None
    if following.name == "minute":
        return None
    return None if following.role in ("noun", "scale", "percent", "number", "digits") else number


def _past_or_to(tokens: Tokens, start: int) -> list[Numeral]:
    """Half past six, quarter to three."""
    token, link = tokens[start], tokens[start + 1]
    linked = "past" in link.tags or link.key in ("to", "ٹو")
    if token.role != "part" or token.part is None or not linked:
        return []
    hour = below_hundred(tokens, start + 2)
    if hour is None or type(hour[0]) is not int:
        return []
    minutes = token.part * (60 if "past" in link.tags else -60)
    return _time(tokens, start, hour[0], (minutes, hour[1]))


def _half_before(tokens: Tokens, start: int) -> str | None:
    at = start - 1
    for _ in range(2):
        at -= tokens[at].key in _LINKS
    return tokens[at].name if tokens[at].role == "half" else None


def _half_after(tokens: Tokens, at: int, in_urdu: bool) -> str | None:
    at += tokens[at].role == "hour"
    token = tokens[at]
    if token.role == "half" and (in_urdu or token.key.isascii()):
        return token.name
    at += 1 + (tokens[at + 1].key == ".")
    return _LETTERED_HALVES.get(token.key) if tokens[at].key in ("ایم", "m") else None
