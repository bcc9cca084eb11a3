"""One board for each set and listener, with ties where the paired test cannot separate entries."""

from collections import defaultdict
from collections.abc import Sequence
from itertools import combinations
from typing import NamedTuple

from arnum_tts.leaderboard.entry import Entry
from arnum_tts.runs.comparison import difference
from arnum_tts.runs.records import Setup
from arnum_tts.scoring.signature import GIVEN_TRANSCRIPTS
from arnum_tts.sets.catalogue import PUBLISHED


class Standing(NamedTuple):
    """`places` are the best and the worst that the test allows, or None on an unranked board."""

    entry: Entry
    places: tuple[int, int] | None
    tied_with: list[str]

    @property
    def rank(self) -> str:
        return "-".join(map(str, dict.fromkeys(self.places))) if self.places else ""


class Board(NamedTuple):
    standings: list[Standing]

    @property
    def setup(self) -> Setup:
        """The set, scorer and listener in it are those of every entry."""
        return self.standings[0].entry.info.setup

    @property
    def ranked(self) -> bool:
        return self.standings[0].places is not None


def boards(entries: Sequence[Entry]) -> list[Board]:
    groups = defaultdict(list)
    for entry in sorted(entries, key=lambda e: (-e.summary.overall.recovered.rate, e.label)):
        groups[entry.board].append(entry)
    order = sorted(
        groups, key=lambda k: (list(PUBLISHED).index(k[0]), k[1] == GIVEN_TRANSCRIPTS, k)
    )
    return [_board(groups[key]) for key in order]


def _board(entries: Sequence[Entry]) -> Board:
    """`entries` come best first."""
    if entries[0].info.setup.listener == GIVEN_TRANSCRIPTS:
        by_name = sorted(entries, key=lambda entry: entry.label)
        return Board([Standing(entry, None, []) for entry in by_name])
    places = range(len(entries))
    beats = {
        (high, low)
        for high, low in combinations(places, 2)
        if difference(entries[low].results, entries[high].results).significant
    }
    standings = []
    for place, entry in enumerate(entries):
        above = {other for other in places if (other, place) in beats}
        below = {other for other in places if (place, other) in beats}
        tied = [entries[other].label for other in places if other not in {place} | above | below]
        standings.append(Standing(entry, (1 + len(above), len(entries) - len(below)), tied))
    return Board(standings)
