"""What is said is understood, nothing near it is, and no text breaks either direction."""

import re

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from arnum_tts.numerals import (
    CATEGORIES,
    LANGUAGES,
    find_numbers,
    near_misses,
    to_native_digits,
    verbalize,
    wordings,
)
from arnum_tts.numerals.arabic.table import WORDS as ARABIC
from arnum_tts.numerals.speaking.speaker import CASES, GENDERS
from arnum_tts.numerals.urdu.table import WORDS as URDU
from arnum_tts.scoring.verdict import judge


def digits(least, most):
    # Zeros, ones and twos are where the grammar is irregular.
    return st.text(st.sampled_from("0001123456789"), min_size=least, max_size=most)


WHOLES = digits(1, 15).map(int)
SMALL = st.integers(1, 9999)
DECIMALS = st.builds("{}.{}".format, st.integers(0, 9999), digits(1, 4))
EXPECTS = {
    "count": WHOLES.map(str) | SMALL.map("-{}".format),
    "year": st.integers(1300, 2100).map(str),
    "percentage": st.integers(0, 200).map(str) | DECIMALS,
    "decimal": DECIMALS | DECIMALS.map("-{}".format),
    "fraction": st.builds("{}/{}".format, st.integers(1, 30), st.integers(2, 30)),
    "currency": WHOLES.map(str) | DECIMALS,
    "time": st.builds(
        "{}:{:02}".format, st.integers(0, 23), st.sampled_from([0, 15, 30, 45]) | st.integers(0, 59)
    ),
    "date": st.dates().filter(lambda date: 1000 <= date.year <= 3000).map(str)
    | st.integers(1, 31).map(str),
    "phone": st.lists(digits(3, 4), min_size=1, max_size=3).map(" ".join),
    "ordinal": SMALL.map(str),
    "range": st.builds("{} إلى {}".format, st.integers(0, 99), st.integers(100, 9999)),
}
HOUR_FRAMES = {"ar": "الساعة {}", "ur": "{} بجے"}
PIECES = st.sampled_from(
    [
        *[
            "0",
            "00",
            "1",
            "2",
            "12",
            "100",
            "2026",
            "3.5",
            "6:30",
            "1/2",
            "3/0",
            "28/8/2026",
            "1,250",
            "-",
            ".",
            ",",
            "/",
            ":",
            "%",
            "$",
            "AED",
            "(",
            "+",
            "½",
            "٫",
            "٣",
        ],
        "\n",
        "ـ",
        "\u200f",
        "ﷺ",
    ]
)
JUMBLES = st.lists(
    st.tuples(
        PIECES
        | st.sampled_from(sorted(ARABIC))
        | st.sampled_from(sorted(URDU))
        | st.text(max_size=3),
        st.sampled_from([" ", " ", "", " و"]),
    ),
    max_size=8,
).map(lambda pairs: "".join(word + gap for word, gap in pairs))

every_language = pytest.mark.parametrize("language", LANGUAGES)
every_category = pytest.mark.parametrize("category", CATEGORIES)


@every_language
@every_category
@settings(max_examples=30)
@given(st.data(), st.sampled_from(GENDERS), st.sampled_from(CASES))
def test_a_spelt_value_is_recovered_and_its_near_misses_are_not(
    language, category, data, gender, case
):
    expect = data.draw(EXPECTS[category])
    text = to_native_digits(expect, language).replace("إلى", "سے" if language == "ur" else "إلى")
    words = verbalize(text, language, gender=gender, case=case, category=category)
    assert judge(expect, words, language, category).recovered, words
    misses = near_misses(expect, category)
    assert not [miss for miss in misses if judge(miss, words, language, category).recovered], words


@every_language
@every_category
@settings(max_examples=15)
@given(st.data())
def test_every_wording_is_recovered_and_styles_are_parallel(language, category, data):
    expect = data.draw(EXPECTS[category])
    said = wordings(expect, language, category)
    frame = HOUR_FRAMES[language] if category == "time" else "{}"
    for words in said.values():
        assert not re.search(r"\d", words)
        assert judge(expect, frame.format(words), language, category).recovered, words
    for miss in near_misses(expect, category)[::9]:
        assert list(wordings(miss, language, category)) == list(said)


@every_language
def test_every_small_number_and_ordinal_comes_back(language):
    for number in map(str, range(1, 1200)):
        for category in "count", "ordinal":
            words = verbalize(number, language, category=category)
            assert find_numbers(words, language)[0].value == int(number), words


@settings(max_examples=60)
@given(
    st.builds("{}.{:02}".format, st.integers(0, 2500), st.integers(0, 99)),
    st.sampled_from(["AED", "SAR", "KWD", "USD", "EGP", "PKR", "QAR", "EUR"]),
    st.sampled_from(LANGUAGES),
)
def test_a_price_keeps_its_value(price, code, language):
    words = verbalize(f"{price} {code}", language)
    assert judge(price, words, language, "currency").recovered, words


@every_language
def test_no_half_of_the_day_is_invented(language):
    for hour in range(1, 13):
        for minute in "00", "10", "30", "45":
            time = find_numbers(verbalize(f"{hour}:{minute}", language), language)
            assert [n.value.half_known for n in time if n.kind == "time"] == [False]


@every_language
@settings(max_examples=200)
@given(JUMBLES)
def test_any_text_is_read_and_spelt_out(language, text):
    assert all(0 <= n.start < n.end <= len(text) for n in find_numbers(text, language))
    assert not re.search(r"\d", verbalize(text, language))
    assert judge("987654", text, language, text="قال 987654 مرة").outcome != "recovered"


@every_language
@pytest.mark.parametrize("piece", ["1", "1,", "1.", "1-", "-", "سالب ", "خمسة و", "دو سو ", "ألف "])
def test_long_repetitions_do_not_exhaust_the_stack(language, piece):
    text = piece * 1500
    assert not judge("987654", text, language).recovered
    assert not re.search(r"\d", verbalize(text, language))
