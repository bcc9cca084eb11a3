"""Times of day, from the hour, the minutes and the half of the day."""

from arnum_tts.numerals.reading.tokens import Tokens
from arnum_tts.numerals.values import ClockTime, Number, Numeral, clock_time


def time_reading(
    hour: Number, minutes: Number, half: str | None, start: int, end: int, seconds: Number = 0
) -> list[Numeral]:
    """`minutes` may be negative. `half` is `am`, `pm`, `noon`, `day` or `night`."""
    if hour % 1 or minutes % 1 or seconds % 1 or not (0 <= hour <= 24 and -60 < minutes < 60):
        return []
    hour, minutes = int(hour), int(minutes)
    afternoon = _is_afternoon(hour, half) if half and 0 < hour <= 12 else None
    if afternoon is not None:
        # A quarter to twelve "in the morning" or "at night" is before the hour that is named.
        if hour == 12 and minutes < 0 and half in ("am", "pm"):
            afternoon = not afternoon
        hour = hour % 12 + 12 * afternoon
    if minutes < 0:
        hour, minutes = 12 if hour == 1 and afternoon is None else (hour - 1) % 24, minutes + 60
    time = clock_time(hour, minutes, int(seconds))
    if time is None:
        return []
    if afternoon is None:
        return [Numeral(time, "time", start, end)]
    time = ClockTime(time.hour, time.minute, time.second, True)
    return [Numeral(time, "time", start, end, "pm" if time.hour >= 12 else "am")]


def written_time(tokens: Tokens, at: int, time: ClockTime, half: str | None) -> list[Numeral]:
    """A time in digits. 6.30 is none when it is a price or a measure."""
    following, before = tokens[at + 1], tokens[at - 1]
    counts = (
        following.role in ("noun", "percent", "scale", "point") or "cent" in tokens[at + 2].tags
    )
    if ":" not in tokens[at].key and (counts or ("sign" in before.tags and before.role == "noun")):
        return []
    if half is None:
        return [Numeral(time, "time", at, at + 1)]
    return time_reading(time.hour, time.minute, half, at, at + 1, time.second)


def _is_afternoon(hour: int, half: str) -> bool:
    if half == "night":
        return 6 <= hour < 12
    if half in ("noon", "day"):
        return hour == 12 or hour < 7
    return half == "pm"
