"""95% intervals for answers that share raters and share sentences."""

from collections import Counter, defaultdict
from collections.abc import Hashable, Sequence
from math import sqrt
from statistics import fmean
from typing import NamedTuple

from pydantic import BaseModel
from scipy.special import stdtrit

from arnum_tts.scoring.statistics import ALPHA, Rate, Z, rate_of, wilson
from arnum_tts.survey.records import HIGHEST_RATING, LOWEST_RATING

# Ratings are whole numbers, so even equal ones are uncertain by their rounding.
_ROUNDING_VARIANCE = 1 / 12


class Observation(NamedTuple):
    rater: Hashable
    sentence: Hashable
    value: float


class Mean(BaseModel, frozen=True):
    """There is no interval with only one rater or only one sentence."""

    mean: float
    ratings: int
    interval: tuple[float, float] | None


def mean_opinion(ratings: Sequence[Observation]) -> Mean:
    mean, interval = fmean(rating.value for rating in ratings), None
    if (fewest := _fewest_clusters(ratings)) > 1:
        reach = max(_reach(ratings), _student(fewest - 1) * sqrt(_ROUNDING_VARIANCE / len(ratings)))
        interval = max(mean - reach, LOWEST_RATING), min(mean + reach, HIGHEST_RATING)
    return Mean(mean=mean, ratings=len(ratings), interval=interval)


def crossed_rate(trials: Sequence[Observation]) -> Rate:
    """Wilson's interval, for the number of independent trials that would vary as much."""
    if len({trial.rater for trial in trials}) == 1:
        return rate_of((trial.sentence, bool(trial.value)) for trial in trials)
    count, total = sum(bool(trial.value) for trial in trials), len(trials)
    rate, worth = count / total, float(_fewest_clusters(trials))
    if worth > 1 and 0 < count < total:
        worth = min(max(rate * (1 - rate) * (Z / _reach(trials)) ** 2, worth), total)
    return Rate(count=count, total=total, rate=rate, interval=wilson(rate, worth))


def _fewest_clusters(observations: Sequence[Observation]) -> int:
    raters, sentences, _ = zip(*observations, strict=True)
    return min(len(set(raters)), len(set(sentences)))


def _reach(observations: Sequence[Observation]) -> float:
    """Half the interval, from the two-way clustered variance of Cameron, Gelbach and Miller."""
    raters, sentences, values = zip(*observations, strict=True)
    pairs = list(zip(raters, sentences, strict=True))
    parts = [_clustered(values, clusters) for clusters in (raters, sentences, pairs)]
    (by_rater, _), (by_sentence, _), (by_pair, _) = parts
    # The difference can come out too small by chance, so no one-way interval may be wider.
    one_way = max(_student(freedom) * sqrt(variance) for variance, freedom in parts)
    variance = by_rater + by_sentence - by_pair
    if variance <= 0:
        return one_way
    # Satterthwaite's degrees of freedom: few raters matter only as far as they differ.
    freedom = variance**2 / sum(part**2 / freedom for part, freedom in parts)
    least = min(freedom for _, freedom in parts)
    return max(_student(max(freedom, least)) * sqrt(variance), one_way)


def _clustered(values: Sequence[float], clusters: Sequence[Hashable]) -> tuple[float, float]:
    """The jackknife variance of the mean, which holds for uneven clusters, and its freedom."""
    mean, sizes = fmean(values), Counter(clusters)
    excess: dict[Hashable, float] = defaultdict(float)
    for value, cluster in zip(values, clusters, strict=True):
        excess[cluster] += value - mean
    shifts = sum((excess[cluster] / (len(values) - size)) ** 2 for cluster, size in sizes.items())
    return shifts * (len(sizes) - 1) / len(sizes), len(sizes) - 1


def _student(freedom: float) -> float:
    return float(stdtrit(freedom, 1 - ALPHA / 2))
