"""The several right ways to say one value."""

from collections.abc import Callable, Mapping
from fractions import Fraction
from typing import NamedTuple

from arnum_tts.numerals.expect import Expectation, parse_expect
from arnum_tts.numerals.languages import speaker_of, styles_of
from arnum_tts.numerals.limits import check_language
from arnum_tts.numerals.speaking.speaker import LARGEST_CARDINAL, Amount, Form, Speaker
from arnum_tts.numerals.values import (
    ClockTime,
    Date,
    Number,
    Range,
    decimal_digits,
    looks_hijri,
    magnitude,
)

SayAmount = Callable[[Amount], str]


class Styles(NamedTuple):
    """A language's ways of saying each kind of value, by name."""

    wholes: Mapping[str, SayAmount]
    decimals: Mapping[str, SayAmount]
    years: Mapping[str, Callable[[int], str]]
    ordinals: Mapping[str, Callable[[int], str]]
    fractions: Mapping[str, Callable[[int, int], str]]
    times: Mapping[str, Callable[[ClockTime], str]]
    days: Mapping[str, Callable[[int], str]]
    dates: Mapping[str, Callable[[Date], str]]
    ranges: Mapping[str, tuple[SayAmount, SayAmount]]


def wordings(expect: str, language: str = "ar", category: str | None = None) -> dict[str, str]:
    """The value in words, without a unit, by style.

    Every value of a category has the same styles, so two styles may give the same words.
    """
    check_language(language)
    expected = parse_expect(expect, category)
    speaker, styles = speaker_of(language), styles_of(language)
    value, category = expected.value, expected.category
    if isinstance(value, str):
        return _phone(speaker, expected.written)
    if isinstance(value, ClockTime):
        return {name: say(value) for name, say in styles.times.items()}
    if isinstance(value, Date):
        date = value._replace(hijri=looks_hijri(value))
        return {name: say(date) for name, say in styles.dates.items()}
    if isinstance(value, Range):
        return {
            name: _signed(speaker, first, value.first)
            + speaker.words["to"]
            + _signed(speaker, last, value.last)
            for name, (first, last) in styles.ranges.items()
        }
    if category == "fraction":
        return _fraction(speaker, styles, expected, value)
    labels = {"year": styles.years, "ordinal": styles.ordinals, "date": styles.days}
    if category in labels:
        return {name: say(int(value)) for name, say in labels[category].items()}
    amounts = styles.decimals if category == "decimal" else styles.wholes
    return {name: _signed(speaker, say, value) for name, say in amounts.items()}


def _signed(speaker: Speaker, say: SayAmount, value: Number) -> str:
    digits = decimal_digits(value)
    size = magnitude(value)
    words = (
        say(Amount(*digits))
        if digits
        else speaker.fraction(0, size.numerator, size.denominator, Form())
    )
    return f"{speaker.words['minus']} {words}" if value < 0 else words


def _fraction(
    speaker: Speaker, styles: Styles, expected: Expectation, value: Number
) -> dict[str, str]:
    above, _, below = expected.written.lstrip("-").rstrip("% ").partition("/")
    terms = (int(above), int(below)) if below else Fraction(magnitude(value)).as_integer_ratio()
    sign = f"{speaker.words['minus']} " if value < 0 else ""
    return {name: sign + say(*terms) for name, say in styles.fractions.items()}


def _phone(speaker: Speaker, written: str) -> dict[str, str]:
    groups = written.lstrip("+").replace("-", " ").split()
    digits = "".join(groups)

    def as_number(group: str, case: str = "nominative") -> str:
        rest = group.lstrip("0")
        zeros = speaker.digits(group[: len(group) - len(rest)])
        return f"{zeros} {speaker.cardinal(int(rest), Form(case=case)) if rest else ''}".strip()

    said = {
        "digits": speaker.digits(digits),
        "groups": "، ".join(map(as_number, groups)),
        "groups_oblique": "، ".join(as_number(group, "oblique") for group in groups),
        "first_group": f"{as_number(groups[0])}، {speaker.digits(digits[len(groups[0]) :])}",
        "one_number": as_number(digits)
        if int(digits) < LARGEST_CARDINAL
        else speaker.digits(digits),
    }
    plus = f"{speaker.words['plus']} " if written.startswith("+") else ""
    return {name: plus + words.rstrip("، ") for name, words in said.items()}
