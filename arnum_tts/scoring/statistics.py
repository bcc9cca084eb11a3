"""Rates and their 95% intervals."""

from collections import Counter
from collections.abc import Hashable, Iterable
from math import sqrt
from statistics import NormalDist

from pydantic import BaseModel

_Z = NormalDist().inv_cdf(0.975)


class Rate(BaseModel, frozen=True):
    count: int
    total: int
    rate: float
    interval: tuple[float, float]


def wilson(rate: float, trials: float) -> tuple[float, float]:
    centre = rate + _Z**2 / (2 * trials)
    reach = _Z * sqrt(rate * (1 - rate) / trials + (_Z / (2 * trials)) ** 2)
    scale = 1 + _Z**2 / trials
    return (
        0.0 if rate == 0 else (centre - reach) / scale,
        1.0 if rate == 1 else (centre + reach) / scale,
    )


def rate_of(trials: Iterable[tuple[Hashable, bool]]) -> Rate:
    """The share of successes among (sentence, success) pairs.

    Trials of one sentence tend to agree, so the Wilson interval uses the number of independent
    trials that would vary as much. With one trial a sentence, that is the plain interval.
    """
    trials = list(trials)
    sizes = Counter(sentence for sentence, _ in trials)
    successes = Counter(sentence for sentence, success in trials if success)
    count, total = successes.total(), len(trials)
    rate = count / total
    independent: float = len(sizes)
    if 0 < count < total and len(sizes) < total:
        spread = sum((successes[sentence] - rate * size) ** 2 for sentence, size in sizes.items())
        worth = rate * (1 - rate) * total**2 / spread if spread else total
        independent = min(max(worth, independent), total)
    return Rate(count=count, total=total, rate=rate, interval=wilson(rate, independent))
