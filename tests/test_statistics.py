import random
from fractions import Fraction
from math import sqrt

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from scipy.stats import binomtest, permutation_test, t

from arnum_tts.scoring.paired import Pair, holm, paired_difference, sign_flip_p_value
from arnum_tts.scoring.statistics import Z, rate_of, wilson

THREE_FORMS = st.lists(st.tuples(*[st.booleans()] * 3), min_size=1, max_size=20)


def pairs_of(both, neither, won, lost):
    cells = [(1, 1)] * both + [(0, 0)] * neither + [(0, 1)] * won + [(1, 0)] * lost
    return [Pair(Fraction(first), Fraction(second)) for first, second in cells]


@given(st.lists(st.booleans(), min_size=1, max_size=60))
def test_one_trial_a_sentence_gives_scipys_wilson_interval(trials):
    theirs = binomtest(sum(trials), len(trials)).proportion_ci(method="wilson")
    assert rate_of(enumerate(trials)).interval == pytest.approx((theirs.low, theirs.high))


@given(st.lists(st.booleans(), min_size=1, max_size=30))
def test_repeats_that_always_agree_add_no_certainty(trials):
    once = list(enumerate(trials))
    assert rate_of(once * 3).interval == pytest.approx(rate_of(once).interval)


@given(THREE_FORMS)
def test_nor_do_they_when_the_forms_disagree(sentences):
    once = [(name, won) for name, forms in enumerate(sentences) for won in forms]
    forms = list("abc") * len(sentences)
    assert rate_of(once * 4, forms * 4).interval == pytest.approx(rate_of(once, forms).interval)


def test_the_effective_size_is_korn_and_graubards_with_scipys_t():
    counts = np.array([0, 3, 3, 1, 2, 3, 0, 1, 3, 2, 2, 1, 3, 0, 2])
    rate, variance = counts.mean() / 3, (counts / 3).var(ddof=1) / 15
    size = rate * (1 - rate) / variance * (Z / t.ppf(0.975, 14)) ** 2
    trials = [(name, form < count) for name, count in enumerate(counts) for form in range(3)]
    assert 15 < size < 45
    assert rate_of(trials).interval == pytest.approx(wilson(rate, size), abs=1e-4)


@pytest.mark.parametrize("sentences", [2, 15])
def test_the_interval_covers_the_truth_where_counting_rows_as_independent_does_not(sentences):
    draw, ours, naive = random.Random(0), 0, 0
    for _ in range(400):
        chances = [draw.betavariate(0.5, 0.5) for _ in range(sentences)]
        trials = [(n, draw.random() < c) for n, c in enumerate(chances) for _ in range(9)]
        rate = rate_of(trials, list("abc") * 3 * sentences)
        ours += rate.interval[0] <= 0.5 <= rate.interval[1]
        low, high = wilson(rate.rate, rate.total)
        naive += low <= 0.5 <= high
    assert naive / 400 < 0.75 < 0.93 < ours / 400


@settings(max_examples=40)
@given(st.integers(0, 20), st.integers(0, 700), st.integers(1, 700))
def test_one_trial_a_sentence_gives_mcnemars_exact_test(agreeing, won, lost):
    gap = paired_difference(pairs_of(agreeing, 0, won, lost))
    assert gap.p_value == pytest.approx(binomtest(won, won + lost).pvalue, rel=1e-9, abs=1e-250)
    assert (gap.better, gap.worse) == (won, lost)
    assert gap.difference == pytest.approx((won - lost) / (agreeing + won + lost))


@settings(max_examples=40)
@given(st.lists(st.integers(-18, 18), min_size=2, max_size=10))
def test_the_test_over_sentences_is_scipys_exact_permutation_test(sixths):
    theirs = permutation_test([sixths], np.sum, permutation_type="samples", n_resamples=np.inf)
    assert sign_flip_p_value(Fraction(n, 6) for n in sixths) == pytest.approx(theirs.pvalue)


def test_the_interval_of_a_difference_is_bonett_and_prices():
    # Their formula: add one to each of the two cells that disagree, and two to the total.
    won, lost = (7 + 1) / 23, (1 + 1) / 23
    reach = Z * sqrt((won + lost - (won - lost) ** 2) / 23)
    gap = paired_difference(pairs_of(1, 12, 7, 1))
    assert gap.interval == pytest.approx((won - lost - reach, won - lost + reach))


def test_runs_that_agree_on_a_few_sentences_are_not_declared_equal():
    gap = paired_difference(pairs_of(10, 5, 0, 0))
    assert (gap.p_value, gap.significant) == (1, False)
    assert gap.interval[0] < -0.1 < 0.1 < gap.interval[1]


def test_five_sentences_prove_nothing_however_many_forms_they_have():
    assert paired_difference([Pair(Fraction(0), Fraction(3), 3)] * 5).p_value == 2 / 2**5


def test_gains_with_a_vast_common_denominator_are_still_tested():
    assert sign_flip_p_value(Fraction((-1) ** n * (n - 1), n) for n in range(2, 200)) > 0.9


def test_holm_steps_down_and_keeps_the_order():
    assert holm([0.04, 0.01, 0.03, 0.9]) == pytest.approx([0.09, 0.04, 0.09, 0.9])
