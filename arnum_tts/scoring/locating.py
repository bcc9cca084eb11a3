"""Finding the numeral under test in an item's sentence."""

import re

from arnum_tts.numerals.digits import fold_digits
from arnum_tts.numerals.expect import Expectation, parse_expect
from arnum_tts.numerals.finder import read_numerals
from arnum_tts.numerals.limits import check_language, check_text
from arnum_tts.scoring.matching import Target
from arnum_tts.scoring.wording import Span

_STARTS = re.compile(r"(?<![-−\d.,:/])")
_ENDS = re.compile(r"(?![-.,:/]?\d)")


def locate_numeral(
    text: str, expect: str, language: str = "ar", category: str | None = None
) -> Span | None:
    """Where the expected number stands in a sentence, in digits or in words.

    Of several places the first is taken, but digits go before words.
    """
    check_language(language)
    check_text(text)
    return locate(parse_expect(expect, category), text, language)


def locate(expected: Expectation, text: str, language: str) -> Span | None:
    # As written, it may be a part of a larger number: the 5 of "5 million".
    written = _as_written(expected.written, fold_digits(text))
    if len(written) == 1:
        return written[0]
    target, numerals = Target(expected, True), read_numerals(text, language)
    matches = [match for numeral in numerals if (match := target.match(numeral))]
    matches = matches or [part for n in numerals for part in n.parts if target.match(part)]
    if not matches:
        return written[0] if written else None
    best = min(
        matches,
        key=lambda m: (m.doubtful, not any(map(str.isdecimal, text[m.start : m.end])), m.start),
    )
    return best.start, best.end


def _as_written(digits: str, text: str) -> list[Span]:
    spans = []
    start = text.find(digits)
    while start >= 0:
        end = start + len(digits)
        if _STARTS.match(text, start) and _ENDS.match(text, end):
            spans.append((start, end))
        start = text.find(digits, end)
    return spans
