import numpy as np
import pytest
from scipy import stats

from arnum_tts.scoring.statistics import wilson
from arnum_tts.survey.intervals import Observation, crossed_rate, mean_opinion


def latin_square(random, raters, by_rater, by_sentence):
    """One form's share of 15 sentences, as normal scores around zero."""
    rater, sentence = random.normal(0, by_rater, raters), random.normal(0, by_sentence, 15)
    pairs = [(r, s) for r in range(raters) for s in range(15) if (r + s) % 3 == 0]
    return [(r, s, rater[r] + sentence[s] + random.normal(0, 0.6)) for r, s in pairs]


@pytest.mark.parametrize("raters", [6, 24])
@pytest.mark.parametrize("spreads", [(0.7, 0.1), (0.1, 0.7), (0.5, 0.5)])
def test_intervals_cover_the_truth_when_raters_and_sentences_differ(raters, spreads):
    random, rounds, means, rates = np.random.default_rng(0), 300, 0, 0
    for _ in range(rounds):
        scores = latin_square(random, raters, *spreads)
        ratings = [Observation(r, s, min(max(round(3 + x), 1), 5)) for r, s, x in scores]
        low, high = mean_opinion(ratings).interval
        means += low <= 3 <= high
        low, high = crossed_rate([Observation(r, s, x > 0) for r, s, x in scores]).interval
        rates += low <= 0.5 <= high
    assert min(means, rates) / rounds >= 0.92


def test_when_only_raters_differ_it_is_the_t_interval_of_their_means():
    levels = [2, 3, 3, 4, 3, 2, 4, 3]
    ratings = [Observation(r, s, level) for r, level in enumerate(levels) for s in range(30)]
    wanted = stats.ttest_1samp(levels, 0).confidence_interval()
    assert mean_opinion(ratings).interval == pytest.approx(tuple(wanted))


def test_too_little_evidence_never_looks_certain():
    assert mean_opinion([Observation("a", s, s % 5 + 1) for s in range(9)]).interval is None
    low, high = mean_opinion([Observation(r, s, 5) for r in range(3) for s in range(3)]).interval
    assert low < high == 5
    always = [Observation(r, s, True) for r in range(4) for s in range(20)]
    assert crossed_rate(always).interval == wilson(1, 4)
