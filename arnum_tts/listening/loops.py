"""Whisper's repetition loops, which a short window makes more likely."""

from faster_whisper.transcribe import get_compression_ratio
from rapidfuzz import fuzz

# Whisper's own test for a loop.
_LOOP_COMPRESSION = 2.4
_ECHO_LIKENESS = 85
_SHORTEST_ECHO = 10
# Fewer different words than this may be a number that repeats itself, such as 555 555.
_FEWEST_WORDS = 4
# Below this, the clip has room for the sentence twice, and the speaker may have said it twice.
_FULL_LETTERS_A_SECOND = 6.5


def settled(text: str, cut_short: bool, seconds: float) -> str | None:
    """The transcript without an echo that cannot be in the clip, or None if it needs a retry."""
    first = _before_echo(text)
    if first is None:
        return None if cut_short or get_compression_ratio(text) > _LOOP_COMPRESSION else text
    fills_clip = sum(map(str.isalnum, first)) >= _FULL_LETTERS_A_SECOND * seconds
    return first if fills_clip and len(set(first.split())) >= _FEWEST_WORDS else None


def _before_echo(text: str) -> str | None:
    """The text up to where it starts over, and goes on the same way to its end."""
    likeness = {
        cut: fuzz.ratio(text[: len(text) - cut - 1], text[cut + 1 :])
        for cut in range(_SHORTEST_ECHO, len(text) - _SHORTEST_ECHO)
        if text[cut] == " " and text[cut + 1 : cut + 3] == text[:2]
    }
    return next((text[:cut] for cut, like in likeness.items() if like >= _ECHO_LIKENESS), None)
