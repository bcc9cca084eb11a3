"""Text to values and back, in Arabic and Urdu."""

from arnum_tts.numerals.digits import fold_digits, to_native_digits
from arnum_tts.numerals.expect import CATEGORIES, Expectation, parse_expect
from arnum_tts.numerals.limits import LANGUAGES
from arnum_tts.numerals.near_misses import near_misses

__all__ = [
    "CATEGORIES",
    "LANGUAGES",
    "Expectation",
    "fold_digits",
    "near_misses",
    "parse_expect",
    "to_native_digits",
]
