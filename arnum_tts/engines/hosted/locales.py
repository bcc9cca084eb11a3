"""Azure and Google name their voices after a locale, and want that locale with each request."""

import re


def locale_of(voice: str, otherwise: str) -> str:
    named = re.match("[a-z]{2,3}-[A-Z]{2}(?=-)", voice)
    return named[0] if named else otherwise
