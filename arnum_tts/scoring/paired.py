"""The difference between two scores on the same sentences. The sentence is the sample."""

from collections.abc import Iterable, Sequence
from fractions import Fraction
from math import gcd, lcm, sqrt
from typing import NamedTuple

import numpy as np

from arnum_tts.scoring.statistics import ALPHA, Z

# The test's work grows with the gains' common denominator, so finer gains are rounded to this.
# A sign-flip test of rounded gains is still exact.
_FINEST_STEP = 120


class Pair(NamedTuple):
    """One sentence: how many of its `utterances` each side got across, averaged over repeats."""

    first: Fraction
    second: Fraction
    utterances: int = 1


class Difference(NamedTuple):
    """`difference` is `second` less `first`. `better` and `worse` count the second's sentences."""

    first: float
    second: float
    difference: float
    interval: tuple[float, float]
    p_value: float
    sentences: int
    better: int
    worse: int

    @property
    def significant(self) -> bool:
        return self.p_value < ALPHA


def paired_difference(pairs: Sequence[Pair]) -> Difference:
    gains = [pair.second - pair.first for pair in pairs]
    total = sum(pair.utterances for pair in pairs)
    return Difference(
        first=float(sum(pair.first for pair in pairs) / total),
        second=float(sum(pair.second for pair in pairs) / total),
        difference=float(sum(gains) / total),
        interval=_interval([float(gain) for gain in gains], [pair.utterances for pair in pairs]),
        p_value=sign_flip_p_value(gains),
        sentences=len(pairs),
        better=sum(gain > 0 for gain in gains),
        worse=sum(gain < 0 for gain in gains),
    )


def sign_flip_p_value(gains: Iterable[Fraction]) -> float:
    """How often a total as far from 0 comes up when a coin gives each gain its sign.

    With gains of 0 and ±1, this is McNemar's exact test.
    """
    gains = list(gains)
    scale = min(lcm(*(gain.denominator for gain in gains)), _FINEST_STEP)
    steps = [step for gain in gains if (step := round(gain * scale))]
    unit = gcd(*steps) or 1
    smaller_side = min(sum(s for s in steps if s > 0), -sum(s for s in steps if s < 0)) // unit
    # chances[k] is the chance that the steps which fall on one side add up to k.
    chances = np.zeros(smaller_side + 1)
    chances[0] = 1
    for step in steps:
        size = abs(step) // unit
        chances[size:] += chances[:-size]
        chances /= 2
    return min(1.0, 2 * float(chances.sum()))


def holm(p_values: Sequence[float]) -> list[float]:
    """The p-values, raised so that a whole table has at most a 5% chance of one false alarm."""
    adjusted, highest = [1.0] * len(p_values), 0.0
    for rank, index in enumerate(sorted(range(len(p_values)), key=p_values.__getitem__)):
        highest = max(highest, (len(p_values) - rank) * p_values[index])
        adjusted[index] = min(1.0, highest)
    return adjusted


def _interval(gains: Sequence[float], sizes: Sequence[int]) -> tuple[float, float]:
    """Bonett and Price's interval, over sentences.

    One sentence wholly won and one wholly lost are added, so that two runs which agree on a few
    sentences are not declared equal.
    """
    usual = sum(sizes) / len(sizes)
    sentences = [*zip(gains, sizes, strict=True), (usual, usual), (-usual, usual)]
    total = sum(sizes) + 2 * usual
    centre = sum(gains) / total
    reach = Z * sqrt(sum((gain - centre * size) ** 2 for gain, size in sentences)) / total
    return max(-1.0, centre - reach), min(1.0, centre + reach)
