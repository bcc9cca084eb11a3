import pytest
from hypothesis import given
from hypothesis import strategies as st
from rapidfuzz.distance import Levenshtein

from arnum_tts.scoring.alignment import carrier_error_rate, character_error_rate
from arnum_tts.scoring.edits import costs_by_prefix

CARRIERS = st.text("abc", max_size=80)
WORDS = st.lists(st.text("abc", min_size=1, max_size=4), max_size=6)


@given(CARRIERS, WORDS)
def test_prefix_costs_are_levenshtein_distances(carrier, words):
    prefixes = ["".join(words[:count]) for count in range(len(words) + 1)]
    assert costs_by_prefix(carrier, words) == [Levenshtein.distance(carrier, p) for p in prefixes]


@given(CARRIERS, WORDS)
def test_unanchored_costs_skip_the_best_start(carrier, words):
    heard = "".join(words)
    best = min(Levenshtein.distance(carrier, heard[start:]) for start in range(len(heard) + 1))
    assert costs_by_prefix(carrier, words, anchored=False)[-1] == best


@pytest.mark.parametrize(
    ("language", "reference", "heard", "rate"),
    [
        ("ar", "إِلَى المدرسةِ.", "الي المدرسه", 0),
        ("ar", "٤٧٪", "47 بالمائة", 0),
        ("ur", "یہ کتاب", "يه كتاب۔", 0),
        ("ar", "كتاب", "كتان", 0.25),
        ("ar", "كتاب", "", 1),
        ("ar", "", "", 0),
        ("ar", "", "كتاب", 1),
    ],
)
def test_character_error_rate_ignores_spelling(language, reference, heard, rate):
    assert character_error_rate(reference, heard, language) == rate


@pytest.mark.parametrize(
    ("heard", "rate"),
    [
        ("وصل سبعة وأربعون ضيفا بعد 30 يوما", 0),
        ("وصل ضيفا بعد ثلاثين يوما", 0),
        ("وصل كلام لا معنى له ضيفا بعد ثلاثين يوما", 0),
        ("وصل 47 صيفا بعد ثلاثين يوما", 1 / 18),
        ("", 1),
    ],
)
def test_carrier_error_rate_leaves_the_numeral_out(heard, rate):
    assert carrier_error_rate("وصل 47 ضيفاً بعد ثلاثين يوماً", (4, 6), heard, "ar") == rate
