"""Ruling on what a rater typed. People write a number alone, and more tersely than Whisper does."""

import re

from arnum_tts.numerals import LANGUAGES, find_numbers
from arnum_tts.numerals.digits import western_digits
from arnum_tts.scoring.verdict import Verdict, judge
from arnum_tts.sets.item import Item

_ARABIC_LETTER = re.compile(r"(?=[^\W\d])[\u0600-\u06ff]")
_DIRECTION_MARK = re.compile(r"[\u061c\u200e\u200f\u202a-\u202e\u2066-\u2069]")
# A whole answer that leaves out a sign which is awkward on a phone: `7`, `630`, `10 15`.
_SHORTHAND = {
    "time": [(r"(\d\d?)", r"\1:00"), (r"(\d\d?)[ ,،٫;؛]?(\d\d)", r"\1:\2")],
    "range": [(r"([\d.]+) ([\d.]+)", r"\1-\2")],
    "date": [(r"(\d\d?) (\d\d?)", r"\1/\2"), (r"(\d+) (\d\d?) (\d+)", r"\1/\2/\3")],
    "fraction": [(r"(.*\d) ?\\ ?(\d+)", r"\1/\2")],
}
# In right-to-left typing, a minus that is to stand on the left comes last.
_TRAILING_MINUS = (r"([\d.,]+ ?%?) ?-", r"-\1")
_HEDGED = Verdict("wrong")


def judge_typed(item: Item, typed: str) -> Verdict:
    """`wrong` is another number or several, `garbled` is no number, and `dropped` is empty."""
    typed = " ".join(western_digits(_DIRECTION_MARK.sub("", typed)).split())
    if not typed:
        return Verdict("dropped")
    verdicts = _verdicts(item, typed)
    for outcome in ("recovered", "wrong"):
        if found := next((verdict for verdict in verdicts if verdict.outcome == outcome), None):
            return found
    return Verdict("garbled")


def _verdicts(item: Item, typed: str) -> list[Verdict]:
    # English words are read by the Urdu grammar alone.
    languages = [item.language] if _ARABIC_LETTER.search(typed) else LANGUAGES
    verdicts = [_unhedged(item, _in_full(item, typed, one), one) for one in languages]
    # A second number that only one grammar can read still spoils the answer.
    return [_HEDGED] if _HEDGED in verdicts else verdicts


def _in_full(item: Item, typed: str, language: str) -> str:
    for short, full in (*_SHORTHAND.get(item.category, ()), _TRAILING_MINUS):
        if match := re.fullmatch(short, typed):
            return match.expand(full)
    # An hour in words is a time only beside "o'clock", which the sentence has and the answer not.
    if item.category == "time" and len(numerals := find_numbers(typed, language)) == 1:
        hour = numerals[0]
        if type(hour.value) is int and (hour.start, hour.end) == (0, len(typed)):
            return f"{hour.value}:00"
    return typed


def _unhedged(item: Item, answer: str, language: str) -> Verdict:
    verdict = judge(item.expect, answer, language, item.category)
    if not verdict.recovered and item.text:
        # The sentence may widen the numeral, as in 5 million or 2:45 in the afternoon.
        wider = judge(item.expect, answer, item.language, item.category, item.text, item.span)
        verdict = wider if wider.recovered else verdict
    if not verdict.recovered or verdict.heard_span is None:
        return verdict
    # A transcript need only hold the number, but "46 or 47" is a guess.
    start, end = verdict.heard_span
    numerals = find_numbers(answer, language)
    for whole in numerals:
        if whole.kind == "date" and whole.start < end and start < whole.end:
            start, end = min(start, whole.start), max(end, whole.end)
    rest = find_numbers(f"{answer[:start]} | {answer[end:]}", language)
    spoken = {numeral.value for numeral in find_numbers(item.text, item.language)}
    spoken |= {n.value for n in find_numbers(answer[start:end], language)}
    return verdict if all(numeral.value in spoken for numeral in rest) else _HEDGED
