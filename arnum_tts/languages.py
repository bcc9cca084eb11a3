"""Telling Urdu from Arabic when the user has not said which it is."""

import re

_URDU_LETTER = re.compile("[ٹڈڑںےہھکی]")
_ARABIC_LETTER = re.compile(r"[ةيكإأه\u064b]|\bال")


def language_of(text: str) -> str | None:
    """By the letters that only one of the two uses; None when they do not settle it."""
    urdu, arabic = len(_URDU_LETTER.findall(text)), len(_ARABIC_LETTER.findall(text))
    return None if urdu == arabic else "ur" if urdu > arabic else "ar"
