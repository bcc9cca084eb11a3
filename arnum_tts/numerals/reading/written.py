"""Numbers written in digits."""

import re
from fractions import Fraction

from arnum_tts.numerals.limits import MAX_QUANTITY_DIGITS
from arnum_tts.numerals.reading.tokens import Token
from arnum_tts.numerals.values import (
    Date,
    Kind,
    Number,
    Value,
    calendar_date,
    clock_time,
    decimal_value,
    exact,
)

_GROUPED = r"[1-9]\d{0,2}(?:[,٬،']\d{3})+|[1-9]\d?(?:[,٬،]\d\d)+[,٬،]\d{3}"
_AMOUNT = re.compile(rf"({_GROUPED}|\d+)(?:[.٫](\d+))?")
_CONTINENTAL = re.compile(r"([1-9]\d{0,2}(?:\.\d{3})+|\d+)(?:[,،](\d+))?")
_CLOCK = re.compile(r"(\d\d?)[:.,](\d\d)(?::(\d\d))?")
_FRACTION = re.compile(r"(\d+)[/⁄](0*[1-9]\d*)")
_DATE = re.compile(r"(\d{4}|\d\d?)([-/.؍])(\d\d?)\2(\d{4}|\d\d?)")

_PADDED = frozenset(["padded"])
_FORMATTED = frozenset(["formatted"])
_GROUPS = frozenset(["formatted", "grouped"])
_NO_AMOUNT = frozenset(["formatted", "no amount"])


def written_amount(digits: str) -> tuple[int, str] | None:
    """The whole part and the decimals of `1,234.5`, `12,00,000`, `3,5` or `1.234,5`."""
    if len(digits) > MAX_QUANTITY_DIGITS:
        return None
    amount = _AMOUNT.fullmatch(digits) or _CONTINENTAL.fullmatch(digits)
    return (int(re.sub(r"\D", "", amount[1])), amount[2] or "") if amount else None


def written_date(digits: str) -> Date | None:
    """Year first or day first; month first only when nothing else is a date."""
    date = _DATE.fullmatch(digits)
    if date is None:
        return None
    first, middle, last = int(date[1]), int(date[3]), int(date[4])
    if len(date[1]) == 4:
        return calendar_date(first, middle, last) if len(date[4]) <= 2 else None
    if len(date[4]) == 4 or (len(date[4]) == 2 and date[2] == "/"):
        return calendar_date(last, middle, first) or calendar_date(last, first, middle)
    return None


def digits_token(digits: str) -> Token | None:
    """The token for Western digits and separators, or None when they are not one numeral."""
    if digits.isdigit():
        if len(digits) > MAX_QUANTITY_DIGITS or (digits[0] == "0" and len(digits) > 2):
            tags = _PADDED | {"no amount"}
            return Token(digits, "digits", 0, tags, True, others=((digits, "digits"),))
        if digits[0] == "0" and len(digits) == 2:
            return Token(digits, "digits", int(digits), _PADDED, True, others=((digits, "digits"),))
        return Token(digits, "digits", int(digits), frozenset(), True)
    if len(digits) > MAX_QUANTITY_DIGITS:
        return None
    others = _other_readings(digits)
    if amount := written_amount(digits):
        whole, decimals = amount
        value: Number = decimal_value(whole, decimals) if decimals else whole
        tags = _FORMATTED if decimals else _GROUPS
        return Token(digits, "digits", value, tags, True, others=others)
    return Token(digits, "digits", 0, _NO_AMOUNT, True, others=others) if others else None


def _other_readings(digits: str) -> tuple[tuple[Value, Kind], ...]:
    if clock := _CLOCK.fullmatch(digits):
        time = clock_time(int(clock[1]), int(clock[2]), int(clock[3] or 0))
        if time and digits[0] == "0":  # Only the 24-hour clock writes 06:30.
            time = time._replace(half_known=True)
        return ((time, "time"),) if time else ()
    if fraction := _FRACTION.fullmatch(digits):
        above, below = int(fraction[1]), int(fraction[2])
        reading: tuple[Value, Kind] = (exact(Fraction(above, below)), "fraction")
        day = calendar_date(None, below, above) if above > 12 else None
        return (reading, (day, "date")) if day else (reading,)
    date = written_date(digits)
    return ((date, "date"),) if date else ()
