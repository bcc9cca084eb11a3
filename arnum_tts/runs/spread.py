"""How much a score moves from one repeat, or one voice, to the next."""

from collections import defaultdict
from collections.abc import Sequence
from statistics import stdev
from typing import NamedTuple

from arnum_tts.runs.records import Result
from arnum_tts.runs.summary import grouped


class Spread(NamedTuple):
    """`rates` has one score for each repeat or voice.

    Of the `utterances`, `unsteady` were both recovered and lost, and `identical` had the very
    same audio every time.
    """

    rates: tuple[float, ...]
    utterances: int
    unsteady: int
    identical: int

    @property
    def deviation(self) -> float:
        return stdev(self.rates)


def spreads(results: Sequence[Result]) -> dict[tuple[str, str | None], Spread]:
    """The spread over voices, and over the repeats of each voice, by (over what, which voice)."""
    voices = grouped(results, "voice")
    scopes: dict[tuple[str, str | None], Sequence[Result]] = {("repeat", None): results}
    if len(voices) > 1:
        scopes = {("voice", None): results, **{("repeat", v): rows for v, rows in voices.items()}}
    return {scope: found for scope, rows in scopes.items() if (found := _spread(rows, scope[0]))}


def _spread(results: Sequence[Result], over: str) -> Spread | None:
    groups = grouped(results, over).values()
    if len(groups) < 2:
        return None
    takes = defaultdict(list)
    for row in results:
        takes[row.id, row.form].append(row)
    return Spread(
        rates=tuple(sum(row.recovered for row in rows) / len(rows) for rows in groups),
        utterances=len(takes),
        unsteady=sum(len({row.recovered for row in rows}) > 1 for rows in takes.values()),
        identical=sum(
            all(row.audio_sha256 and row.audio_sha256 == rows[0].audio_sha256 for row in rows)
            for rows in takes.values()
        ),
    )
