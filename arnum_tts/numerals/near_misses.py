"""Wrong values that are easy to mistake for the right one."""

import re
from collections.abc import Iterator
from itertools import pairwise

from arnum_tts.errors import InputError
from arnum_tts.numerals.digits import WESTERN
from arnum_tts.numerals.expect import Expectation, parse_expect
from arnum_tts.numerals.values import ClockTime, Range, Value

_PADDED = re.compile(r"(?<![\d.:])0\d")


def near_misses(expect: str, category: str | None = None) -> list[str]:
    """Valid `expect` strings of the same category, each one slip away from this value.

    One-digit changes come first, then swaps, lost signs and separators, dropped and added digits.
    """
    expected = parse_expect(expect, category)
    seen = {_identity(expected.value)}
    misses = []
    for written in _slips(expected):
        if expected.category not in ("phone", "date") and _PADDED.search(written):
            written = re.sub(r"(?<![\d.:])0+(?=\d)", "", written)
        try:
            miss = parse_expect(written, expected.category)
        except InputError:
            continue
        if _identity(miss.value) not in seen:
            seen.add(_identity(miss.value))
            misses.append(miss.written)
    return misses


def _identity(value: Value) -> Value:
    # 2:45 and 14:45 may be said alike, so neither is a miss of the other.
    if isinstance(value, ClockTime):
        return ClockTime(value.hour % 12, value.minute, value.second)
    return value


def _slips(expected: Expectation) -> Iterator[str]:
    written = expected.written.replace(",", "")
    places = [place for place, character in enumerate(written) if character.isdigit()]
    for place in places:
        for digit in WESTERN:
            yield written[:place] + digit + written[place + 1 :]
    for left, right in pairwise(places):
        between = written[left + 1 : right]
        if between in ("", ".", "/"):
            yield written[:left] + written[right] + between + written[left] + written[right + 1 :]
    if isinstance(expected.value, Range):
        yield str(Range(expected.value.last, expected.value.first))
    yield written.removeprefix("-")
    yield written.replace(".", "", 1).replace("/", "", 1)
    for place in places:
        yield written[:place] + written[place + 1 :]
    for place in places:
        yield written[: place + 1] + "0" + written[place + 1 :]
        yield written[:place] + written[place] + written[place:]
