"""The exact values that numerals stand for. `str` gives each in the notation of `expect`."""

from fractions import Fraction
from typing import Literal, NamedTuple

Number = int | Fraction
Kind = Literal["quantity", "ordinal", "fraction", "time", "date", "digits", "range", "money"]


class ClockTime(NamedTuple):
    """A time of day. With `half_known` the hour is on the 24-hour clock; else it is as spoken."""

    hour: int
    minute: int
    second: int = 0
    half_known: bool = False

    def __str__(self) -> str:
        seconds = f":{self.second:02}" if self.second else ""
        return f"{self.hour}:{self.minute:02}{seconds}"


class Date(NamedTuple):
    """A day of a month. `hijri` is true when the month was named as a Hijri one."""

    year: int | None
    month: int
    day: int
    hijri: bool = False

    def __str__(self) -> str:
        year = "-" if self.year is None else f"{self.year:04}"
        return f"{year}-{self.month:02}-{self.day:02}"


class Range(NamedTuple):
    """Two ends, in the order in which they were given."""

    first: Number
    last: Number

    def __str__(self) -> str:
        return f"{notation(self.first)} إلى {notation(self.last)}"


# A `str` is a sequence of digits, such as a phone number: its leading zeros count.
Value = Number | ClockTime | Date | Range | str


def exact(number: Number) -> Number:
    """The same number, as an `int` when it is whole."""
    return number.numerator if number.denominator == 1 else number


def magnitude(number: Number) -> Number:
    return -number if number < 0 else number


def decimal_value(whole: Number, decimals: str) -> Number:
    return exact(whole + Fraction(int(decimals), 10 ** len(decimals)))


def decimal_digits(number: Number) -> tuple[int, str] | None:
    """The whole part and the decimals of a number's size, or None when they never end."""
    size = magnitude(number)
    places = size.denominator.bit_length()
    scaled, remainder = divmod(size.numerator * 10**places, size.denominator)
    if remainder:
        return None
    whole, decimals = divmod(scaled, 10**places)
    return whole, f"{decimals:0{places}}".rstrip("0")


def notation(value: Value, as_fraction: bool = False) -> str:
    """Write a value as `expect` does: `674`, `3.5`, `1/3`, `6:30`, `2026-08-28`."""
    if type(value) is not Fraction or as_fraction:
        return str(value)
    digits = decimal_digits(value)
    if digits is None:
        return str(value)
    return f"{'-' if value < 0 else ''}{digits[0]}.{digits[1]}".rstrip(".")


def clock_time(hour: int, minute: int, second: int = 0) -> ClockTime | None:
    """A time as written or spoken, or None when no clock shows it."""
    if not (0 <= hour <= 24 and 0 <= minute < 60 and 0 <= second < 60):
        return None
    return ClockTime(hour % 24, minute, second, hour == 0 or hour > 12)


def calendar_date(year: int | None, month: int, day: int, hijri: bool = False) -> Date | None:
    """A date, or None when neither calendar has such a day."""
    # February allows 30 because digits alone do not tell it from the Hijri Safar.
    longest = 30 if hijri or month in (2, 4, 6, 9, 11) else 31
    return Date(year, month, day, hijri) if 1 <= month <= 12 and 1 <= day <= longest else None


def looks_hijri(date: Date) -> bool:
    """Digits do not name their calendar, but these years are far likelier to be Hijri."""
    return date.year is not None and 1300 <= date.year < 1500 and date.day <= 30


class Numeral(NamedTuple):
    """One reading of `text[start:end]`.

    `unit` is `%`, the name of a currency, or `am` or `pm` when the text gives one. `parts` are
    the numbers that a date or a run of digits is made of. A `doubtful` reading is of a word that
    more likely means something else here.
    """

    value: Value
    kind: Kind
    start: int
    end: int
    unit: str | None = None
    parts: "tuple[Numeral, ...]" = ()
    doubtful: bool = False

    def __str__(self) -> str:
        return notation(self.value, as_fraction=self.kind == "fraction")
