"""What the library accepts: its languages and its size limits."""

from arnum_tts.errors import InputError

FOLDERS = {"ar": "arabic", "ur": "urdu"}
LANGUAGES = tuple(FOLDERS)

MAX_TEXT_LENGTH = 2_000_000
MAX_EXPECT_LENGTH = 100
# A longer run of digits is a sequence of digits, never a quantity.
MAX_QUANTITY_DIGITS = 100


def check_language(language: str) -> None:
    if language not in LANGUAGES:
        raise InputError(f"unknown language {language!r}; choose from {', '.join(LANGUAGES)}")


def check_text(text: str, name: str = "text", limit: int = MAX_TEXT_LENGTH) -> None:
    if not isinstance(text, str):
        raise InputError(f"{name} must be a string, not {type(text).__name__}")
    if len(text) > limit:
        raise InputError(f"{name} has {len(text):,} characters; the limit is {limit:,}")
