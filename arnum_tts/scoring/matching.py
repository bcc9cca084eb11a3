"""Whether a numeral that was heard is the one expected."""

from typing import NamedTuple

from arnum_tts.numerals.expect import Expectation
from arnum_tts.numerals.values import ClockTime, Date, Numeral

# No Hijri year is as late as this, so a Hijri month cannot belong to one.
_FIRST_GREGORIAN_YEAR = 1700


class Target(NamedTuple):
    """An expected value. A whole number that is `uncategorised` may be a day or a year too."""

    expected: Expectation
    uncategorised: bool

    def match(self, numeral: Numeral) -> Numeral | None:
        """The numeral if it has the expected value, or the part of a date that has."""
        category, want, written = self.expected
        numeral = self.counterpart(numeral)
        value = numeral.value
        if type(want) is ClockTime:
            same = type(value) is ClockTime and _same_time(want, value, numeral.unit is not None)
        elif type(want) is Date:
            same = type(value) is Date and _same_date(want, value)
        elif category == "phone":
            # 800 555 read as one cardinal has the same digits.
            same = value == want or (type(value) is int and str(value) == want)
        else:
            # A year is a name, so it may be said digit by digit.
            spelt = category == "year" and value == written and len(numeral.parts) == len(written)
            same = value == want or spelt
        return numeral if same else None

    def counterpart(self, numeral: Numeral) -> Numeral:
        """The day or the year of a date, when only that is expected; else the numeral itself."""
        category, want, _ = self.expected
        date = numeral.value
        if type(date) is not Date or type(want) is not int:
            return numeral
        if date.year is not None and (category == "year" or (self.uncategorised and want > 31)):
            return numeral.parts[-1] if numeral.parts else numeral._replace(value=date.year)
        if self.uncategorised or category in ("date", "ordinal"):
            return numeral.parts[0] if numeral.parts else numeral._replace(value=date.day)
        return numeral


def _same_time(want: ClockTime, heard: ClockTime, half_named: bool) -> bool:
    if (want.hour % 12, want.minute, want.second) != (heard.hour % 12, heard.minute, heard.second):
        return False
    # 14:45 may be said as 2:45, and 2:45 may be said with either half of the day.
    return want.hour == heard.hour or (not heard.half_known if want.half_known else half_named)


def _same_date(want: Date, heard: Date) -> bool:
    mixed = heard.hijri and (want.year or 0) >= _FIRST_GREGORIAN_YEAR
    return want[:3] == heard[:3] and not mixed
