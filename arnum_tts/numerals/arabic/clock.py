"""Arabic clock times."""

from typing import NamedTuple

from arnum_tts.numerals.arabic.lookalikes import is_definite
from arnum_tts.numerals.arabic.small import below_hundred
from arnum_tts.numerals.reading.amounts import is_percent
from arnum_tts.numerals.reading.clock import time_reading, written_time
from arnum_tts.numerals.reading.grammar import Parsed
from arnum_tts.numerals.reading.tokens import Token, Tokens
from arnum_tts.numerals.spelling import folded_words
from arnum_tts.numerals.values import ClockTime, Number, Numeral

_OTHER_HOURS = ("واحده", "وحده", "عشرون", "عشرين")
_DAYS = folded_words("يوم غد الغد أمس السبت أحد الثلاثاء الأربعاء الخميس الجمعة", "ar")


class _Minutes(NamedTuple):
    """`marked` minutes show by their own words that this is a time."""

    past: Number
    end: int
    marked: bool


def clock(tokens: Tokens, start: int) -> list[Numeral]:
    token = tokens[start]
    if token.others and isinstance(time := token.others[0][0], ClockTime):
        return written_time(tokens, start, time, half_of_day(tokens, start + 1))
    if "middle" in token.tags and tokens[start + 1].key == "نهار":
        return time_reading(12, 0, "noon", start, start + 2)
    if "middle" in token.tags and tokens[start + 1].name == "night":
        return (
            [] if tokens[start - 1].role == "marker" else time_reading(0, 0, None, start, start + 2)
        )
    hour = below_hundred(tokens, start)
    leads = tokens[hour[1] if hour else start + 1].name in ("minute", "hour")
    if (leads or token.name == "minute") and (times := _minutes_first(tokens, start)):
        return times
    if hour is None:
        return []
    hours = [hour] if hour[0] <= 24 else []
    # In الساعة ستة وثلاثين the tens are minutes.
    if hour[0] > 20 and hour[1] > start + 1 and "bound" not in token.tags:
        hours.append((token.value, start + 1))
    return [time for each in hours for time in _times(tokens, start, each, each is not hour)]


def _minutes_first(tokens: Tokens, start: int) -> list[Numeral]:
    """خمس دقائق بعد الثالثة, ربع ساعة قبل الخامسة."""
    part = tokens[start].part if tokens[start + 1].name == "hour" else None
    minutes = (60 * part, start + 2) if part else _count_of("minute", tokens, start)
    if minutes is None or not (link := tokens[minutes[1]].tags & {"after", "before"}):
        return []
    at = minutes[1] + 1 + (tokens[minutes[1] + 1].name == "hour")
    hour = below_hundred(tokens, at)
    if hour is None or not (_names_an_hour(tokens[at]) or is_announced(tokens, at)):
        return []
    past = minutes[0] if "after" in link else -minutes[0]
    # With minutes of its own, the hour is a time by itself.
    whole_hour = _minutes(tokens, hour[1], True) is None
    half = half_of_day(tokens, hour[1])
    return time_reading(hour[0], past, half, start, hour[1]) if whole_hour else []


def _names_an_hour(token: Token) -> bool:
    # Hours are feminine ordinals, but for one and twenty.
    return "definite" in token.tags and ("feminine" in token.tags or token.key in _OTHER_HOURS)


def _times(tokens: Tokens, start: int, hour: Parsed, cut_short: bool) -> list[Numeral]:
    token, (value, end) = tokens[start], hour
    announced = is_announced(tokens, start)
    named = _names_an_hour(token)
    if "ordinal" in token.tags and not (announced or "feminine" in token.tags):
        return []
    half = half_of_day(tokens, end) or _half_before(tokens, start)
    minutes = _minutes(tokens, end + (tokens[end].role == "half"), announced or named)
    if minutes is None:
        before = tokens[start - 1]
        sure = announced or half or (named and not is_definite(before) and tokens[end].role != "of")
        return time_reading(value, 0, half, start, end) if sure and not cut_short else []
    if cut_short and "definite" in tokens[end + 1].tags and not minutes.marked:
        return []
    seconds, end = _seconds(tokens, minutes.end)
    half = half or half_of_day(tokens, end)
    counted = tokens[end].role in ("noun", "scale") or is_percent(tokens, end)
    if (
        minutes.past < 0
        and tokens[start - 1].role == "of"
        and not (named or tokens[hour[1] + 1].part)
    ):
        return []  # من 10 إلا 15 is a range.
    if announced or named or half or (minutes.marked and not cut_short and not counted):
        return time_reading(value, minutes.past, half, start, end, seconds)
    return []


def is_announced(tokens: Tokens, start: int) -> bool:
    """Whether الساعة or تمام stands before the hour, perhaps with الآن or a particle between."""
    before = tokens[start - 1]
    if before.role == "particle" or before.key in ("الان", "هي", ":", "الحين", "دلوقتي", "هلا"):
        before = tokens[start - 2]
    return (before.name == "hour" and before.key == "ساعه") or before.key == "تمام"


def _half_before(tokens: Tokens, start: int) -> str | None:
    """صباحاً في الساعة السادسة, مساء الغد عند السابعة."""
    at = start - 1 - is_announced(tokens, start)
    at -= tokens[at].role == "particle" or tokens[at].key == "عند"
    at -= at < start - 1 and (tokens[at].key in _DAYS or "weekday" in tokens[at].tags)
    return tokens[at].name if tokens[at].role == "half" and at < start - 1 else None


def _minutes(tokens: Tokens, at: int, expected: bool) -> _Minutes | None:
    link = tokens[at]
    if expected and link.role == "part" and link.part and "definite" in link.tags:  # a lost "and"
        return _Minutes(60 * link.part, at + 1, True)
    if link.role == "and" and tokens[at + 1].value == 3 and tokens[at + 2].key == "ارباع":
        return _Minutes(45, at + 3, expected)
    if link.role not in ("and", "less", "to") and link.key != ":":
        # الساعة ستة ثلاثين, as a voice reads 6:30.
        minutes = _count_of_minutes(tokens, at) if expected else None
        return (
            minutes
            if minutes and (minutes.past >= 10 or minutes.end > at + 1 or link.tags)
            else None
        )
    sign, word = (1 if link.role in ("and", "stop") else -1), tokens[at + 1]
    if (
        word.role == "part"
        and word.part
        and word.part.denominator <= 4
        and not word.tags & {"plural"}
    ):
        if link.role == "to" and not expected:
            return None
        count, end = sign * 60 * word.part, at + 2 + (tokens[at + 2].name == "hour" and expected)
        # ونص وخمسة, ونص إلا خمسة
        if sign > 0 and tokens[end].role in ("and", "less"):
            more = _count_of_minutes(tokens, end + 1)
            if more and more.past <= 10:
                count, end = (
                    count + (more.past if tokens[end].role == "and" else -more.past),
                    more.end,
                )
        return _Minutes(count, end, True)
    minutes = _count_of_minutes(tokens, at + 1) if link.role != "to" else None
    if minutes is None:
        return None
    return _Minutes(sign * minutes.past, minutes.end, minutes.marked or link.role != "and")


def _count_of_minutes(tokens: Tokens, at: int) -> _Minutes | None:
    counted = _count_of("minute", tokens, at)
    if counted:
        return _Minutes(*counted, True)
    at += tokens[at].role == "number" and tokens[at].value == 0 and tokens[at + 1].role == "number"
    number = below_hundred(tokens, at)
    if (
        number is None
        or "ordinal" in tokens[at].tags
        or tokens[number[1]].role in ("noun", "scale")
    ):
        return None
    return _Minutes(*number, False)


def _count_of(name: str, tokens: Tokens, at: int) -> Parsed | None:
    """خمس دقائق, دقيقة واحدة, دقيقتان, الدقيقة العشرين."""
    token = tokens[at]
    if _is_noun(name, tokens, at):
        number = below_hundred(tokens, at + 1)
        if number and (
            "definite" in token.tags
            or number[0] == (token.value if token.role == "noun" and token.value else 1)
        ):
            return number
        return (token.value if token.role == "noun" and token.value else 1), at + 1
    number = below_hundred(tokens, at)
    return (number[0], number[1] + 1) if number and _is_noun(name, tokens, number[1]) else None


def _is_noun(name: str, tokens: Tokens, at: int) -> bool:
    token = tokens[at]
    return token.name == name or (
        name == "second" and token.key == "ثانيه" and "definite" not in token.tags
    )


def _seconds(tokens: Tokens, at: int) -> Parsed:
    return (tokens[at].role == "and" and _count_of("second", tokens, at + 1)) or (0, at)


def half_of_day(tokens: Tokens, at: int) -> str | None:
    at += "exactly" in tokens[at].tags
    lead = tokens[at]
    if lead.role == "half":
        return lead.name
    word = tokens[at + 1]
    if "middle" in word.tags and tokens[at + 2].name == "night":
        return "night"
    # ليلة and the ص or م of a time are not led by a preposition.
    if word.role != "half" or len(word.key) == 1:
        return None
    if "after" in lead.tags and word.name == "noon":
        return "pm"
    if "before" in lead.tags:
        return "am" if word.name == "noon" else None
    return word.name if lead.role in ("of", "particle") or "after" in lead.tags else None
