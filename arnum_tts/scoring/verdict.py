"""Did the number survive?"""

from arnum_tts.numerals.expect import parse_expect
from arnum_tts.numerals.finder import read_numerals
from arnum_tts.numerals.limits import check_text
from arnum_tts.numerals.values import Numeral, Value
from arnum_tts.scoring.alignment import (
    MAX_SENTENCE_LENGTH,
    Read,
    check_span,
    find_place,
    has_same_neighbours,
)
from arnum_tts.scoring.locating import locate, locate_numeral
from arnum_tts.scoring.matching import Target
from arnum_tts.scoring.outcome import OUTCOMES, Outcome, Verdict
from arnum_tts.scoring.suspects import is_suspect
from arnum_tts.scoring.wording import Span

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
    the numeral's place in `text`; without it, `locate_numeral` finds one.
    """
    target = Target(parse_expect(expect, category), category is None)
    check_text(heard, "heard")
    numerals = read_numerals(heard, language)
    matches = [match for n in numerals if not n.doubtful and (match := target.match(n))]
    if text is not None:
        check_text(text, "text", MAX_SENTENCE_LENGTH)
        span = locate(target.expected, text, language) if span is None else check_span(span, text)
        if span and not (matches and has_same_neighbours(text, span, heard, matches[0])):
            said = Read(text, read_numerals(text, language))
            return _judge_in_place(target, said, span, Read(heard, numerals), language)
    if matches:
        return _recovered(matches[0])
    return _wrong(target, heard, numerals) or Verdict(
        "dropped" if heard.strip() else "unintelligible"
    )


def _judge_in_place(target: Target, said: Read, span: Span, heard: Read, language: str) -> Verdict:
    place = find_place(said, span, heard, language)
    understood = place.error_rate <= UNINTELLIGIBLE_ABOVE
    own = [numeral for numeral in said.numerals if _overlaps(numeral, span)]
    reach = place.reach
    # With no sentence to give it a place, the number counts anywhere, if the carrier lacks it.
    if not understood and not any(target.match(n) for n in said.numerals if not _overlaps(n, span)):
        reach = 0, len(heard.text)
    standing = [numeral for numeral in heard.numerals if _overlaps(numeral, reach)]
    # Where the sentence itself runs numbers together, the numeral is one part of the run.
    if any(numeral.parts and (numeral.start < span[0] or numeral.end > span[1]) for numeral in own):
        standing += [
            part for numeral in standing for part in numeral.parts if _overlaps(part, reach)
        ]
    in_context = _values_in_context(target, said, own, span, language)
    for numeral in standing:
        match = numeral if numeral.value in in_context else target.match(numeral)
        # A look-alike is a number when it alone fills the numeral's place.
        trusted = not numeral.doubtful or (
            understood and (numeral.start, numeral.end) == place.span
        )
        if match and trusted and _overlaps(match, reach):
            return _recovered(match)
    if not understood or not heard.text.strip():
        return Verdict("unintelligible", None, place.span)
    stray = sum(map(len, place.words)) >= _SHORTEST_GARBLE
    return _wrong(target, heard.text, standing, reach) or Verdict(
        "garbled" if stray else "dropped", None, place.span
    )


def _values_in_context(
    target: Target, said: Read, own: list[Numeral], span: Span, language: str
) -> list[Value]:
    """What the numeral comes to with the words around it: 2:45 in the afternoon, 5 million."""
    around = [n for n in own if n.start <= span[0] and span[1] <= n.end and not n.parts]
    wider = [n.value for n in around if n.unit in ("am", "pm") or (n.start, n.end) != span]
    alone = read_numerals(said.text[slice(*span)], language) if wider else []
    return wider if any(map(target.match, alone)) else []


def _overlaps(numeral: Numeral, span: Span) -> bool:
    return numeral.start < span[1] and numeral.end > span[0] and span[0] < span[1]


def _recovered(match: Numeral) -> Verdict:
    return Verdict("recovered", str(match), (match.start, match.end))


def _wrong(
    target: Target, heard: str, numerals: list[Numeral], reach: Span | None = None
) -> Verdict | None:
    numerals = [target.counterpart(numeral) for numeral in numerals if not numeral.doubtful]
    numerals = [numeral for numeral in numerals if reach is None or _overlaps(numeral, reach)]
    if not numerals:
        return None
    suspects = [n for n in numerals if is_suspect(target.expected, heard[n.start : n.end])]
    kind = type(target.expected.value)
    numeral = min(suspects or numerals, key=lambda n: (n.start, type(n.value) is not kind, -n.end))
    return Verdict("wrong", str(numeral), (numeral.start, numeral.end), bool(suspects))
