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
    if (sentences := len(dict(trials))) > 1:
        # A spread seen in few sentences is itself uncertain (Korn and Graubard's correction).
        doubt = (sentences - 1) / sentences * (Z / _student(sentences - 1)) ** 2
        independent = max(independent * doubt, sentences)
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


def _student(freedom: int) -> float:
    """Student's t in place of `Z`, by its series: importing scipy would take a second."""
    terms = (
        Z,
        (Z**3 + Z) / 4,
        (5 * Z**5 + 16 * Z**3 + 3 * Z) / 96,
        (3 * Z**7 + 19 * Z**5 + 17 * Z**3 - 15 * Z) / 384,
    )
    return sum(term / freedom**power for power, term in enumerate(terms))
