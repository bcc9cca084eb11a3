"""Drawing numbers at random, each as `expect` gives it and as a writer would type it."""

import re
from collections.abc import Callable, Sequence
from fractions import Fraction
from random import Random
from typing import NamedTuple

from arnum_tts.numerals import ClockTime, Date, Range


class Figure(NamedTuple):
    expect: str
    written: str


Draw = Callable[[Random], Figure]


def one_of(*choices: int | str) -> Draw:
    return lambda random: _as_is(random.choice(choices))


ZERO = one_of(0)


def whole(low: int, high: int, step: int = 1) -> Draw:
    numbers = range(low, high + 1, step)

    def draw(random: Random) -> Figure:
        while _splits_its_noun(number := random.choice(numbers)):
            pass
        return _as_is(number)

    return draw


def decimal(low: int, high: int, places: str = "N") -> Draw:
    """`places` is a pattern as in `digits`; `low` and `high` bound the whole part."""
    units, decimals = whole(low, high), digits(places)
    return lambda random: _as_is(f"{units(random).expect}.{decimals(random).expect}")


def digits(pattern: str) -> Draw:
    """X is any digit and N any but zero; the rest of the pattern stays."""
    return lambda random: _as_is(
        re.sub("[XN]", lambda letter: str(random.randint(int(letter[0] == "N"), 9)), pattern)
    )


def negative(size: Draw) -> Draw:
    return lambda random: Figure(*(f"-{part}" for part in size(random)))


def in_thousands(number: Draw) -> Draw:
    """1,250,000"""
    return _grouped(number, r"(?<=\d)(?=(\d{3})+$)")


def in_lakhs(number: Draw) -> Draw:
    """12,50,000"""
    return _grouped(number, r"(?<=\d)(?=(\d\d)*\d{3}$)")


def scaled(count: Draw, scale: int, name: str) -> Draw:
    """Digits before the name of a scale, as in 2.5 مليون."""

    def draw(random: Random) -> Figure:
        size = count(random)
        return Figure(str(Fraction(size.expect) * scale), f"{size.written} {name}")

    return draw


def mixed(low: int, high: int, *parts: str) -> Draw:
    """A whole number and a fraction, as in 2 1/2."""

    def draw(random: Random) -> Figure:
        units, part = random.randint(low, high), random.choice(parts)
        return Figure(str(units + Fraction(part)), f"{units} {part}")

    return draw


def between(low: int, middle: int, high: int, link: str, step: int = 1) -> Draw:
    """A range that starts by `middle` and ends after it. `link` is a word or a dash."""
    starts, ends = whole(low, middle, step), whole(middle + step, high, step)

    def draw(random: Random) -> Figure:
        first, last = int(starts(random).expect), int(ends(random).expect)
        gap = " " if link.isalpha() else ""
        return Figure(str(Range(first, last)), f"{first}{gap}{link}{gap}{last}")

    return draw


def clock(first_hour: int, last_hour: int, minutes: Sequence[int], padded: bool = False) -> Draw:
    def draw(random: Random) -> Figure:
        time = str(ClockTime(random.randint(first_hour, last_hour), random.choice(minutes)))
        return Figure(time, time.zfill(5) if padded else time)

    return draw


def date(first_year: int, last_year: int, layout: str = "{day}/{month}/{year}") -> Draw:
    def draw(random: Random) -> Figure:
        # Such a day cannot be taken for the month, and every month of both calendars has it.
        day = random.randint(13, 28)
        drawn = Date(random.randint(first_year, last_year), random.randint(1, 12), day)
        return Figure(str(drawn), layout.format_map(drawn._asdict()))

    return draw


def _as_is(number: int | str) -> Figure:
    return Figure(str(number), str(number))


def _grouped(number: Draw, gaps: str) -> Draw:
    def draw(random: Random) -> Figure:
        expect = number(random).expect
        return Figure(expect, re.sub(gaps, ",", expect))

    return draw


def _splits_its_noun(number: int) -> bool:
    """102 books is مئة كتاب وكتابان, which fits no carrier. So it goes with 102 thousand."""
    return number > 100 and (number % 100 in (1, 2) or _splits_its_noun(number // 1000))
