"""Text fixes that go in front of any engine."""

from collections.abc import Callable

from arnum_tts.errors import InputError
from arnum_tts.numerals import fold_digits, verbalize

Frontend = Callable[[str, str], str]

FRONTENDS: dict[str, Frontend] = {
    "none": lambda text, language: text,
    "fold": lambda text, language: fold_digits(text),
    "spell": verbalize,
}


def frontend_named(name: str) -> Frontend:
    if name not in FRONTENDS:
        raise InputError(f"unknown front end {name!r}; choose from {', '.join(FRONTENDS)}")
    return FRONTENDS[name]
