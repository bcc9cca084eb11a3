"""Did the number survive?"""

from arnum_tts.numerals.expect import Expectation, parse_expect
from arnum_tts.numerals.finder import read_numerals
from arnum_tts.numerals.limits import check_text
from arnum_tts.numerals.values import ClockTime, Numeral
from arnum_tts.scoring.alignment import Place, Span, check_span, find_place
from arnum_tts.scoring.matching import matching
from arnum_tts.scoring.outcome import OUTCOMES, Outcome, Verdict
from arnum_tts.scoring.suspects import is_suspect

__all__ = ["OUTCOMES", "Outcome", "Verdict", "judge", "locate_numeral"]

# Above this CER the sentence around the numeral counts as not understood.
UNINTELLIGIBLE_ABOVE = 0.5
# Fewer stray letters than this in the numeral's place are a breath or a particle.
_SHORTEST_GARBLE = 2


def judge(
    expect: str,
    heard: str,
    language: str = "ar",
    category: str | None = None,
    text: str | None = None,
    span: Span | None = None,
) -> Verdict:
    """Rule on whether the transcript `heard` holds the number `expect`.

    With the sentence that was spoken, `text`, the number counts only in its own place. `span` is
    the numeral's place in `text`; without it, the first numeral of that value is taken.
    """
    expected = parse_expect(expect, category)
    check_text(heard, "heard")
    numerals = read_numerals(heard, language)
    if text is not None:
        span = locate_numeral(text, expect, language, category) if span is None else span
        if span is not None:
            span = check_span(span, text)
            return _judge_in_place(
                expected, category is None, heard, numerals, language, text, span
            )
    for numeral in numerals:
        if not numeral.doubtful and (match := matching(expected, numeral, category is None)):
            return Verdict("recovered", str(match), (match.start, match.end))
    if others := [numeral for numeral in numerals if not numeral.doubtful]:
        return _wrong(expected, heard, others)
    return Verdict("dropped" if heard.strip() else "unintelligible")


def locate_numeral(
    text: str, expect: str, language: str = "ar", category: str | None = None
) -> Span | None:
    """Where the expected number first stands in a sentence, in digits or in words."""
    expected = parse_expect(expect, category)
    numerals = read_numerals(text, language)
    wholes = [match for numeral in numerals if (match := matching(expected, numeral, True))]
    matches = wholes or [
        part for numeral in numerals for part in numeral.parts if matching(expected, part, True)
    ]
    if not matches:
        return None
    # Digits are what is under test, so they go before a word of the same value.
    best = min(matches, key=lambda m: (m.doubtful, not _has_digit(text[m.start : m.end]), m.start))
    return best.start, best.end


def _has_digit(written: str) -> bool:
    return any(map(str.isdecimal, written))


def _judge_in_place(
    expected: Expectation,
    uncategorised: bool,
    heard: str,
    numerals: list[Numeral],
    language: str,
    text: str,
    span: Span,
) -> Verdict:
    place = find_place(text, span, heard, language)
    left, right = place.reach
    standing = [numeral for numeral in numerals if numeral.start < right and numeral.end > left]
    understood = place.error_rate <= UNINTELLIGIBLE_ABOVE
    said = read_numerals(text, language)
    # Where the sentence itself runs numbers together, the numeral is one part of the run.
    if any(n.parts and n.start <= span[0] and span[1] <= n.end and n[2:4] != span for n in said):
        standing += [
            part for n in standing for part in n.parts if part.start < right and part.end > left
        ]
    # With no sentence to give it a place, the number counts anywhere, unless the carrier has it too.
    elsewhere = [n for n in said if not (n.start < span[1] and n.end > span[0])]
    if not understood and not any(matching(expected, n, True) for n in elsewhere):
        standing = numerals
    for numeral in standing:
        match = matching(expected, numeral, uncategorised) or _same_half(numeral, said, span)
        if match and (not numeral.doubtful or (understood and len(place.words) == 1)):
            return Verdict("recovered", str(match), (match.start, match.end))
    if not understood or not heard.strip():
        return Verdict("unintelligible", None, place.span)
    if others := [numeral for numeral in standing if not numeral.doubtful]:
        return _wrong(expected, heard, others)
    return Verdict(_hole_or_noise(place), None, place.span)


def _same_half(numeral: Numeral, said: list[Numeral], span: Span) -> Numeral | None:
    """14:45 is right for the 2:45 of a sentence that goes on "in the afternoon"."""
    if type(numeral.value) is not ClockTime:
        return None
    same = any(
        n.start < span[1] and n.end > span[0] and n.unit and n.value == numeral.value for n in said
    )
    return numeral if same else None


def _hole_or_noise(place: Place) -> Outcome:
    letters = sum(len(word.folded) for word in place.words)
    return "garbled" if letters >= _SHORTEST_GARBLE else "dropped"


def _wrong(expected: Expectation, heard: str, numerals: list[Numeral]) -> Verdict:
    suspects = [n for n in numerals if is_suspect(expected, heard[n.start : n.end])]
    numeral = min(
        suspects or numerals,
        key=lambda n: (n.start, -n.end, type(n.value) is not type(expected.value)),
    )
    return Verdict("wrong", str(numeral), (numeral.start, numeral.end), bool(suspects))
