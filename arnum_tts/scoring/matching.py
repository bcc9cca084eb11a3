"""Whether a numeral that was heard is the one expected."""

from arnum_tts.numerals.expect import Expectation
from arnum_tts.numerals.values import ClockTime, Date, Numeral

# No Hijri year is as late as this, so a Hijri month cannot belong to one.
_FIRST_GREGORIAN_YEAR = 1700


def matching(expected: Expectation, numeral: Numeral, uncategorised: bool) -> Numeral | None:
    """The numeral if it has the expected value, or the part of a date that has."""
    want, value, category = expected.value, numeral.value, expected.category
    if type(value) is Date:
        return _in_date(expected, numeral, value, uncategorised)
    if type(want) is ClockTime:
        return numeral if type(value) is ClockTime and _same_time(want, value, numeral) else None
    if category == "phone":
        # 800 555 read as one cardinal has the same digits.
        same = value == want or (type(value) is int and str(value) == want)
    elif type(value) is str:
        same = category == "year" and value == expected.written
    else:
        same = value == want and type(value) is not ClockTime
    return numeral if same else None


def _same_time(want: ClockTime, heard: ClockTime, numeral: Numeral) -> bool:
    if want.minute != heard.minute or want.second != heard.second:
        return False
    if want.hour == heard.hour:
        return True
    if want.hour % 12 != heard.hour % 12:
        return False
    # 14:45 may be said as 2:45, and 2:45 may be said with either half of the day.
    return not heard.half_known if want.half_known else numeral.unit is not None


def _in_date(
    expected: Expectation, numeral: Numeral, date: Date, uncategorised: bool
) -> Numeral | None:
    want, category = expected.value, expected.category
    if type(want) is Date:
        mixed = date.hijri and (want.year or 0) >= _FIRST_GREGORIAN_YEAR
        return numeral if want[:3] == date[:3] and not mixed else None
    as_day = want == date.day and (uncategorised or category in ("date", "ordinal"))
    as_year = want == date.year and (uncategorised or category == "year")
    if not (as_day or as_year):
        return None
    return numeral.parts[0 if as_day else -1] if numeral.parts else numeral._replace(value=want)
