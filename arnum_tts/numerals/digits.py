"""The three digit scripts and their separators."""

import re
import unicodedata

from arnum_tts.numerals.limits import check_language

WESTERN = "0123456789"
NATIVE = {"ar": "٠١٢٣٤٥٦٧٨٩", "ur": "۰۱۲۳۴۵۶۷۸۹"}

_TO_WESTERN = str.maketrans(NATIVE["ar"] + NATIVE["ur"] + "٫٬٪", WESTERN * 2 + ".,%")
_TO_NATIVE = {language: str.maketrans(WESTERN, digits) for language, digits in NATIVE.items()}
_FOLDABLE = re.compile(f"[{''.join(map(chr, _TO_WESTERN))}]")
_OTHER_DIGIT = re.compile(r"[^\D0-9]")


def western_digits(text: str) -> str:
    """Write the digits of any script as 0 to 9, and leave separators as they are."""
    return _OTHER_DIGIT.sub(lambda digit: str(unicodedata.decimal(digit[0])), text)


def fold_digits(text: str) -> str:
    """Write native digits and their separators the Western way; the length stays the same."""
    # Searching is several times faster than translating, and most texts need nothing.
    return text.translate(_TO_WESTERN) if _FOLDABLE.search(text) else text


def to_native_digits(text: str, language: str) -> str:
    """Write Western digits in the language's own script, and change nothing else."""
    check_language(language)
    return text.translate(_TO_NATIVE[language])
