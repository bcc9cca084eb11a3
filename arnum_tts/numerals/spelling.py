"""Spelling differences that make no difference to a listener."""

import re
import unicodedata

# Direction marks, joiners, the soft hyphen and tatweel.
INVISIBLE = "\u00ad\u061c\u0640\u200b-\u200f\u202a-\u202e\u2060-\u2069\ufeff"
MARKS = "\u0300-\u036f\u0610-\u061a\u064b-\u065f\u0670\u06d6-\u06dc\u06df-\u06e4\u06e7-\u06ed"
MARKS += "\u08d3-\u08ff\ufe70-\ufe7f"
LETTER = rf"(?:[^\W\d_²³¹¼-¾⁰-₉⅐-⅞]|[{MARKS}])"

_SILENT = re.compile(f"[{INVISIBLE}{MARKS}]")
# A last hamza stays, or أثناء would be اثنا and الأربعاء four.
_ALEFS = re.compile(r"(?:ا|ء(?=\w))+")


def _table(groups: dict[str, str]) -> dict[int, str]:
    return {ord(form): letter for letter, forms in groups.items() for form in forms}


# In Arabic every seat of hamza becomes alef, so مئة, مائة, مأة and ماءة are one word.
_LETTERS = {
    "ar": _table({"ا": "أإآٱئ", "و": "ؤ", "ه": "ةۃہھۀۂە", "ي": "ىیےۓې", "ك": "کڪ"}),
    "ur": _table(
        {"ا": "أإآٱ", "ہ": "هةۃۀۂە", "ی": "يىئېء", "ے": "ۓ", "ک": "كڪ", "و": "ؤ", "ن": "ں"}
    ),
}


def fold_spelling(text: str, language: str) -> str:
    """Drop vowel marks and invisible characters, and write each letter in one form."""
    if not (text.isalpha() and "\u0640" not in text and max(text) < "\u0700"):
        # Marks go first: their presentation forms would otherwise turn into spaces.
        text = _SILENT.sub("", unicodedata.normalize("NFC", text))
        text = _SILENT.sub("", unicodedata.normalize("NFKC", text))
    text = text.lower().translate(_LETTERS[language])
    return _ALEFS.sub("ا", text) if language == "ar" and ("اا" in text or "ء" in text) else text


def folded_words(words: str, language: str) -> frozenset[str]:
    return frozenset(fold_spelling(words, language).split())
