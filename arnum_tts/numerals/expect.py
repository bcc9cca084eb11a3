"""The `expect` column: the value that a listener should come away with."""

import re
from fractions import Fraction
from functools import lru_cache
from typing import NamedTuple

from arnum_tts.errors import InputError
from arnum_tts.numerals.digits import fold_digits
from arnum_tts.numerals.limits import MAX_EXPECT_LENGTH, check_text
from arnum_tts.numerals.values import Number, Range, Value, calendar_date, clock_time, exact

CATEGORIES = (
    "count",
    "year",
    "percentage",
    "decimal",
    "fraction",
    "currency",
    "time",
    "date",
    "phone",
    "ordinal",
    "range",
)

_NUMBER = r"-?(?:\d+/\d+|(?:\d{1,3}(?:,\d{2,3})*,\d{3}|\d+)(?:\.\d+)?)"
_AMOUNT = re.compile(rf"({_NUMBER}) ?(%?)", re.ASCII)
_TIME = re.compile(r"(\d\d?):(\d\d)(?::(\d\d))?", re.ASCII)
_DATE = re.compile(r"(\d{4})-(\d\d?)-(\d\d?)", re.ASCII)
_RANGE = re.compile(rf"({_NUMBER}) ?(?:إلى|الى|سے|تا|to|[-–]) ?({_NUMBER})", re.ASCII)
_PHONE = re.compile(r"\+?\d+(?:[ -]\d+)*", re.ASCII)


class Expectation(NamedTuple):
    """`written` is the `expect` string in Western digits, which keeps its grouping and zeros."""

    category: str
    value: Value
    written: str


def parse_expect(expect: str, category: str | None = None) -> Expectation:
    """Read an `expect` string. Without a category, its shape decides."""
    check_text(expect, "expect", MAX_EXPECT_LENGTH)
    if category is not None:
        check_category(category)
    return _parse(expect, category)


def check_category(category: str) -> None:
    if category not in CATEGORIES:
        raise InputError(f"unknown category {category!r}; choose from {', '.join(CATEGORIES)}")


@lru_cache(maxsize=4096)
def _parse(expect: str, category: str | None) -> Expectation:
    written = expect
    if not (expect.isascii() and expect.isdigit()):
        written = " ".join(fold_digits(expect).replace("−", "-").split())
    category = category or _category_of(written)
    if category is None:
        raise InputError(
            f"cannot read expect {expect!r}; write it like 674, -5, 3.5, 3/4, 6:30, "
            "2026-08-28, 800 555 or 10 إلى 15"
        )
    reader, shape = _READERS.get(category, (_amount, "a number such as 674, -5, 3.5 or 3/4"))
    value = reader(written)
    if value is None:
        raise InputError(f"expect {expect!r} does not fit the category {category}: give {shape}")
    return Expectation(category, value, written)


def _category_of(written: str) -> str | None:
    if written.isascii() and written.isdigit():
        return "phone" if written[0] == "0" and len(written) > 1 else "count"
    if amount := _AMOUNT.fullmatch(written):
        if amount[2]:
            return "percentage"
        return "fraction" if "/" in written else "decimal" if "." in written else "count"
    if _TIME.fullmatch(written):
        return "time"
    if _DATE.fullmatch(written):
        return "date"
    if _RANGE.fullmatch(written) and not re.match(r"0\d", written):
        return "range"
    return "phone" if _PHONE.fullmatch(written) else None


def _amount(written: str) -> Number | None:
    if written.isascii() and written.isdigit():
        return int(written)
    amount = _AMOUNT.fullmatch(written)
    if amount is None or re.search(r"/0+$", amount[1]):
        return None
    return exact(Fraction(amount[1].replace(",", "")))


def _whole(written: str) -> int | None:
    return int(written) if written.isascii() and written.isdigit() else None


def _time(written: str) -> Value | None:
    time = _TIME.fullmatch(written)
    return clock_time(*map(int, time.groups("0"))) if time else None


def _date(written: str) -> Value | None:
    if date := _DATE.fullmatch(written):
        return calendar_date(int(date[1]), int(date[2]), int(date[3]))
    day = _whole(written)
    return day if day and day <= 31 else None


def _phone(written: str) -> str | None:
    return re.sub(r"\D", "", written) if _PHONE.fullmatch(written) else None


def _range(written: str) -> Range | None:
    ends = _RANGE.fullmatch(written)
    if ends is None:
        return None
    first, last = _amount(ends[1]), _amount(ends[2])
    return None if first is None or last is None else Range(first, last)


_READERS = {
    "year": (_whole, "a whole number such as 2026"),
    "ordinal": (_whole, "a whole number such as 3"),
    "time": (_time, "a time from 0:00 to 24:00, such as 6:30"),
    "date": (_date, "a real date such as 2026-08-28, or a day from 1 to 31"),
    "phone": (_phone, "digits such as 800 555"),
    "range": (_range, "two numbers such as 10 إلى 15"),
}
