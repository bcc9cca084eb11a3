"""Text to values and back, in Arabic and Urdu."""

from importlib import import_module
from typing import TYPE_CHECKING

from arnum_tts.numerals.digits import fold_digits, to_native_digits
from arnum_tts.numerals.expect import CATEGORIES, Expectation, parse_expect
from arnum_tts.numerals.finder import find_numbers
from arnum_tts.numerals.limits import LANGUAGES
from arnum_tts.numerals.near_misses import near_misses
from arnum_tts.numerals.values import ClockTime, Date, Numeral, Range

if TYPE_CHECKING:
    from arnum_tts.numerals.speaking.styles import wordings
    from arnum_tts.numerals.verbalizer import verbalize

__all__ = [
    "CATEGORIES",
    "LANGUAGES",
    "ClockTime",
    "Date",
    "Expectation",
    "Numeral",
    "Range",
    "find_numbers",
    "fold_digits",
    "near_misses",
    "parse_expect",
    "to_native_digits",
    "verbalize",
    "wordings",
]

# Judging does not need these, so they are imported on first use.
_HOMES = {"verbalize": "verbalizer", "wordings": "speaking.styles"}


def __getattr__(name: str) -> object:
    if name not in _HOMES:
        raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
    return getattr(import_module(f"{__name__}.{_HOMES[name]}"), name)
