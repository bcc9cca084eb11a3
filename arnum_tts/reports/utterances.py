"""The rows of the report's table: one utterance, and what became of it in each run."""

import re
from collections.abc import Mapping, Sequence
from typing import NamedTuple

from arnum_tts.runs.folder import Run
from arnum_tts.runs.records import Result

_ARABIC_LETTER = re.compile(r"(?=[^\W\d])[\u0600-\u077f\ufb50-\ufefc]")


class Marked(NamedTuple):
    """A text cut at its numeral. `numeral` is empty for a hole, and None when it has no place."""

    before: str
    numeral: str | None = None
    after: str = ""

    @property
    def direction(self) -> str:
        # Not dir="auto": an Urdu sentence may well begin with an English word.
        return "rtl" if _ARABIC_LETTER.search("".join(filter(None, self))) else "ltr"

    @property
    def in_digits(self) -> bool:
        """Such a numeral is laid out left to right, or 800 555 would show as 555 800."""
        return bool(self.numeral) and not _ARABIC_LETTER.search(str(self.numeral))


class Take(NamedTuple):
    result: Result
    audio: str | None

    @property
    def transcript(self) -> Marked:
        return marked(self.result.heard, self.result.heard_span)

    @property
    def value(self) -> str | None:
        return self.result.heard_as and readable(self.result.heard_as)

    @property
    def near_miss(self) -> str | None:
        return self.result.identified_as and readable(self.result.identified_as)


class Utterance(NamedTuple):
    """`takes` has one entry for each run, which is None where that run lacks the utterance."""

    item: Result
    takes: list[Take | None]

    @property
    def sentence(self) -> Marked:
        return marked(self.item.text, self.item.span)

    @property
    def value(self) -> str:
        return readable(self.item.expect)

    @property
    def facets(self) -> dict[str, list[str]]:
        """For each filter, the choices under which the row shows."""
        results = [take.result for take in self.takes if take]
        verdicts = {row.recovered for row in results}
        further = {
            "lost": False in verdicts,
            "disagree": len(verdicts) > 1,
            "unheard": any(row.identified and not row.recovered for row in results),
        }
        return {
            "outcome": sorted({*(row.outcome for row in results), *filter(further.get, further)}),
            "form": [self.item.form],
            "category": [self.item.category],
            "slice": list(self.item.slices),
            "voice": [row.voice for row in results if row.voice],
        }


def utterances(runs: Sequence[Run], audio: Mapping[tuple[int, str], str]) -> list[Utterance]:
    rows: dict[tuple[str, str, str], Utterance] = {}
    for position, run in enumerate(runs):
        for result in run.results:
            key = (result.name, result.text, result.expect)
            row = rows.setdefault(key, Utterance(result, [None] * len(runs)))
            row.takes[position] = Take(result, audio.get((position, result.name)))
    return list(rows.values())


def marked(text: str, span: tuple[int, int] | None) -> Marked:
    if span is None or not text:
        return Marked(text)
    start, end = span
    return Marked(text[:start], text[start:end], text[end:])


def readable(value: str) -> str:
    """A value in the notation of `expect`, without the Arabic or Urdu word of a range."""
    return re.sub(r"\s*(?:إلى|الى|سے|تا)\s*", " to ", value)
