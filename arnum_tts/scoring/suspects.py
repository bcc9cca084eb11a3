"""Losses that look like Whisper's own way of writing digits."""

import re

from arnum_tts.numerals.digits import western_digits
from arnum_tts.numerals.expect import Expectation

_DIGITS = re.compile(r"[0-9]+")
_LONGEST = 60


def is_suspect(expected: Expectation, written: str) -> bool:
    """Whether these digits are the expected ones, set down in the order or groups of speech."""
    runs = _DIGITS.findall(western_digits(written)) if len(written) <= _LONGEST else None
    if not runs:
        return False
    heard, groups = "".join(runs), _DIGITS.findall(expected.written.replace(",", ""))
    digits = "".join(groups)
    if heard == digits:
        # 630 for 6:30, or 4.7 for 47; but a lost sign or decimal point changes the value.
        whole = expected.written.isdigit()
        return len(runs) > 1 if whole else expected.category in ("time", "range", "date")
    if expected.category == "phone":
        # 8555 for 800 555: "eight hundred" and the digits after it, run together.
        return any(
            heard == "".join([*groups[:at], group.rstrip("0"), *groups[at + 1 :]])
            for at, group in enumerate(groups)
            if group.endswith("00")
        )
    return expected.written.isdigit() and heard in _as_spoken(digits)


def _as_spoken(digits: str) -> set[str]:
    """47 as 7 and 40; 674 as 600, 4 and 70, or as 600 and 74; 2026 as 2000 and 26."""
    places = [digit + "0" * power for power, digit in enumerate(reversed(digits)) if digit != "0"]
    places.reverse()
    ways = {
        digits[:cut] + "0" * (len(digits) - cut) + digits[cut:].lstrip("0")
        for cut in range(1, len(digits))
    }
    ways.add("".join(places))
    if len(digits) > 1 and "0" not in digits[-2:]:
        ways.add("".join([*places[:-2], places[-1], places[-2]]))
        ways.add(digits[:-2] + places[-1] + places[-2])
    return ways
