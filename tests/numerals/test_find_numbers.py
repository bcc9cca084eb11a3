from fractions import Fraction

import pytest

from arnum_tts.numerals import ClockTime, Date, Range, find_numbers


def found(text, language):
    return [(n.kind, n.value, text[n.start : n.end]) for n in find_numbers(text, language)]


@pytest.mark.parametrize(
    ("language", "text", "kind", "value", "numeral"),
    [
        ("ar", "وصل بخمسةٍ وعشرينَ كتاباً", "quantity", 25, "خمسةٍ وعشرينَ"),
        ("ar", "  وصل\t\u200fألفان\u200f  أمس", "quantity", 2000, "ألفان"),
        ("ar", "النسبة (٣٫٠٥)", "quantity", Fraction(61, 20), "٣٫٠٥"),
        ("ar", "في القرن الحادي والعشرين", "ordinal", 21, "الحادي والعشرين"),
        ("ar", "أنجز ثلاثة أرباع العمل", "fraction", Fraction(3, 4), "ثلاثة أرباع"),
        (
            "ar",
            "الساعة الثالثة إلا ربعاً عصراً",
            "time",
            ClockTime(14, 45, 0, True),
            "الثالثة إلا ربعاً",
        ),
        ("ar", "في 5 رمضان 1447", "date", Date(1447, 9, 5, True), "5 رمضان 1447"),
        ("ar", "الرقم صفر خمسة صفر", "digits", "050", "صفر خمسة صفر"),
        ("ar", "نحو 2.5-3.5 ساعة", "range", Range(Fraction(5, 2), Fraction(7, 2)), "2.5-3.5"),
        ("ar", "بسعر دينار وخمسين فلساً", "money", Fraction(21, 20), "دينار وخمسين فلساً"),
        ("ur", "پونے دو لاکھ لوگ", "quantity", 175_000, "پونے دو لاکھ"),
        ("ur", "کل دوسو لوگ", "quantity", 200, "دوسو"),
        ("ur", "گاڑی ساڑھے چھ بجے", "time", ClockTime(6, 30), "ساڑھے چھ"),
        ("ur", "وہ اکیسویں نمبر پر", "ordinal", 21, "اکیسویں"),
    ],
)
def test_a_numeral_has_a_kind_an_exact_value_and_a_span(language, text, kind, value, numeral):
    assert found(text, language) == [(kind, value, numeral)]


@pytest.mark.parametrize(
    ("language", "text", "values"),
    [
        ("ar", "ستة ونصف", {Fraction(13, 2), ClockTime(6, 30)}),
        ("ar", "خمس السكان", {5, Fraction(1, 5)}),
        ("ar", "1.500", {Fraction(3, 2), 1500}),
        ("ar", "من 10 إلى 15", {10, 15, Range(10, 15)}),
        ("ur", "ڈھائی", {Fraction(5, 2), ClockTime(2, 30)}),
    ],
)
def test_two_honest_readings_are_both_given(language, text, values):
    assert {numeral.value for numeral in find_numbers(text, language)} == values


def test_a_line_break_ends_a_number():
    assert found("مئة\nخمسة", "ar") == [("quantity", 100, "مئة"), ("quantity", 5, "خمسة")]


def test_units_and_parts_are_reported():
    percent, price, date = find_numbers("زاد 5% إلى نحو سعر 20 دولاراً في 3 مايو 1990")
    assert (percent.unit, price.unit) == ("%", "dollar")
    assert [part.value for part in date.parts] == [3, 1990]


def test_a_very_long_run_of_digits_is_a_sequence():
    assert found("7" * 5000, "ar") == [("digits", "7" * 5000, "7" * 5000)]
