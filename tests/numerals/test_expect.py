from fractions import Fraction

import pytest

from arnum_tts.errors import InputError
from arnum_tts.numerals import (
    ClockTime,
    Date,
    Range,
    fold_digits,
    near_misses,
    parse_expect,
    to_native_digits,
)


@pytest.mark.parametrize(
    ("expect", "category", "value"),
    [
        ("674", "count", 674),
        ("-5", "count", -5),
        ("٣٫٠٥", "decimal", Fraction(61, 20)),
        ("47%", "percentage", 47),
        ("3/4", "fraction", Fraction(3, 4)),
        ("14:45", "time", ClockTime(14, 45, 0, True)),
        ("2026-08-28", "date", Date(2026, 8, 28)),
        ("800 555", "phone", "800555"),
        ("050-1234", "phone", "0501234"),
        ("10 إلى 15", "range", Range(10, 15)),
    ],
)
def test_the_shape_decides_the_category(expect, category, value):
    assert parse_expect(expect)[:2] == (category, value)


@pytest.mark.parametrize(
    ("expect", "category"),
    [
        ("", None),
        ("1/0", None),
        ("25:00", None),
        ("2026-13-01", None),
        ("32", "date"),
        ("1.5", "year"),
    ],
)
def test_what_is_no_value_is_refused(expect, category):
    with pytest.raises(InputError, match="expect"):
        parse_expect(expect, category)


@pytest.mark.parametrize(
    ("expect", "included", "left_out"),
    [
        ("47", {"48", "37", "74", "7", "470"}, {"47", "07"}),
        ("-3.5", {"3.5", "-5.3", "-35"}, {"-3.50"}),
        ("2:45", {"3:45", "2:54"}, {"14:45", "2:65"}),
        ("10 إلى 15", {"15 إلى 10", "10 إلى 16"}, {"10 إلى 15"}),
    ],
)
def test_near_misses_are_valid_and_different(expect, included, left_out):
    misses = set(near_misses(expect))
    assert included <= misses
    assert not left_out & misses


def test_digits_fold_and_unfold():
    assert fold_digits("١٬٢٥٠٫٥٪ و ۴۷") == "1,250.5% و 47"
    assert (to_native_digits("4.5", "ar"), to_native_digits("4.5", "ur")) == ("٤.٥", "۴.۵")
