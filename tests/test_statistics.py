import pytest
from hypothesis import given
from hypothesis import strategies as st
from scipy.stats import binomtest

from arnum_tts.scoring.statistics import rate_of


@given(st.lists(st.booleans(), min_size=1, max_size=60))
def test_one_trial_a_sentence_gives_scipys_wilson_interval(trials):
    theirs = binomtest(sum(trials), len(trials)).proportion_ci(method="wilson")
    assert rate_of(enumerate(trials)).interval == pytest.approx((theirs.low, theirs.high))


@given(st.lists(st.booleans(), min_size=1, max_size=30))
def test_repeats_that_always_agree_add_no_certainty(trials):
    once = list(enumerate(trials))
    assert rate_of(once * 3).interval == pytest.approx(rate_of(once).interval)
