"""Rates and their 95% intervals."""

from collections import Counter
from collections.abc import Hashable, Iterable, Sequence
from math import sqrt
from statistics import NormalDist

from pydantic import BaseModel

ALPHA = 0.05
Z = NormalDist().inv_cdf(1 - ALPHA / 2)


class Rate(BaseModel, frozen=True):
    count: int
    total: int
    rate: float
    interval: tuple[float, float]


def wilson(rate: float, trials: float) -> tuple[float, float]:
    centre = rate + Z**2 / (2 * trials)
    reach = Z * sqrt(rate * (1 - rate) / trials + (Z / (2 * trials)) ** 2)
    scale = 1 + Z**2 / trials
    return (
        0.0 if rate == 0 else (centre - reach) / scale,
        1.0 if rate == 1 else (centre + reach) / scale,
    )


def rate_of(trials: Iterable[tuple[Hashable, bool]], forms: Sequence[str] | None = None) -> Rate:
    """The share of successes among (sentence, success) pairs, with each trial's form if known.

    Trials of one sentence tend to agree, so the Wilson interval uses the number of independent
    trials that would vary as much. With one trial a sentence, that is the plain interval.
    """
    trials = list(trials)
    count, total = sum(success for _, success in trials), len(trials)
    independent = _worth(trials)
    if forms is not None:
        # Forms that disagree within each sentence must not hide that their repeats are copies.
        utterances = [((s, form), won) for (s, won), form in zip(trials, forms, strict=True)]
        independent = min(independent, _worth(utterances))
    rate = count / total
    return Rate(count=count, total=total, rate=rate, interval=wilson(rate, independent))


def _worth(trials: Sequence[tuple[Hashable, bool]]) -> float:
    """The effective sample size: from one for each cluster, up to one for each trial."""
    sizes = Counter(cluster for cluster, _ in trials)
    successes = Counter(cluster for cluster, success in trials if success)
    total, clusters = len(trials), len(sizes)
    rate = successes.total() / total
    if rate in (0, 1) or clusters in (1, total):
        return clusters
    spread = sum((successes[cluster] - rate * size) ** 2 for cluster, size in sizes.items())
    worth = rate * (1 - rate) * total**2 / spread if spread else total
    return min(max(worth, clusters), total)
