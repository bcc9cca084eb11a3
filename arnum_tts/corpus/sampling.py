"""A seeded sample of each group, drawn from a stream."""

import heapq
from collections import defaultdict
from typing import NamedTuple

from arnum_tts.corpus.verdicts import Verdict
from arnum_tts.storage import digest


class Drawn(NamedTuple):
    """`position` counts the corpus's clips from 0."""

    lot: str
    position: int
    verdict: Verdict


class Sample:
    """A clip's lot depends on it and the seed alone, so the order of rows changes nothing."""

    def __init__(self, size: int, seed: int) -> None:
        self._size, self._seed = size, seed
        self._heaps: dict[str, list[Drawn]] = defaultdict(list)

    def offer(self, group: str, position: int, verdict: Verdict) -> None:
        heap = self._heaps[group]
        heapq.heappush(heap, Drawn(digest(self._seed, verdict.id, verdict.text), position, verdict))
        if len(heap) > self._size:
            heapq.heappop(heap)

    def groups(self) -> dict[str, list[Drawn]]:
        return {name: sorted(h, reverse=True) for name, h in sorted(self._heaps.items()) if h}
