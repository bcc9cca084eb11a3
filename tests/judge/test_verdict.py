import subprocess
import sys

import pytest

from arnum_tts.errors import InputError
from arnum_tts.numerals.limits import MAX_TEXT_LENGTH
from arnum_tts.scoring.alignment import MAX_SENTENCE_LENGTH
from arnum_tts.scoring.verdict import judge, locate_numeral

TEXT = "وصل 47 زائراً خلال ثلاثين يوماً"


@pytest.mark.parametrize(
    ("heard", "outcome", "heard_as", "place"),
    [
        ("وصل سبعة وأربعون زائرا خلال 30 يوما", "recovered", "47", "سبعة وأربعون"),
        ("وصل أربعة وسبعون زائرا خلال 30 يوما", "wrong", "74", "أربعة وسبعون"),
        ("وصل سبخ عربن زائرا خلال 30 يوما", "garbled", None, "سبخ عربن"),
        ("وصل زائرا خلال 47 يوما", "dropped", None, ""),
    ],
)
def test_a_verdict_says_what_stands_in_the_numerals_place(heard, outcome, heard_as, place):
    verdict = judge("47", heard, text=TEXT)
    assert (verdict.outcome, verdict.heard_as) == (outcome, heard_as)
    assert heard[slice(*verdict.heard_span)] == place


def test_without_a_sentence_the_number_counts_anywhere():
    assert judge("47", "وصل زائرا خلال 47 يوما").recovered
    assert judge("47", "وصل 74 زائرا").outcome == "wrong"
    assert judge("47", "وصل الزوار").outcome == "dropped"
    assert judge("47", " ").outcome == "unintelligible"


def test_a_span_picks_one_of_two_equal_numerals():
    text, heard = "حضر 5 رجال ثم غادر 5 أطفال", "حضر 5 رجال ثم غادر أطفال"
    second = text.rindex("5")
    assert judge("5", heard, text=text).recovered
    assert judge("5", heard, text=text, span=(second, second + 1)).outcome == "dropped"


@pytest.mark.parametrize(
    ("expect", "heard", "suspect"),
    [
        ("47", "7.40%", True),
        ("47", "740", True),
        ("47", "4.7", True),
        ("674", "60074", True),
        ("2026", "200026", True),
        ("800 555", "8555", True),
        ("6:30", "الساعة 630", True),
        ("47", "74", False),
        ("47", "سبعمئة وأربعون", False),
        ("3.5", "35", False),
        ("-5", "5", False),
        ("2026", "2020", False),
    ],
)
def test_whispers_own_formatting_is_suspect_but_lost(expect, heard, suspect):
    verdict = judge(expect, heard)
    assert (verdict.outcome, verdict.suspect) == ("wrong", suspect)


@pytest.mark.parametrize(
    ("language", "expect", "text", "numeral"),
    [
        ("ar", "30", "خلال ثلاثين يوماً وصل ٣٠ ضيفاً", "٣٠"),
        ("ar", "5000", "اشتراها بخمسة آلاف دينار", "خمسة آلاف"),
        ("ar", "28", "في الثامن والعشرين من أغسطس", "الثامن والعشرين"),
        ("ar", "6:30", "في الساعة السادسة والنصف صباحاً", "السادسة والنصف"),
        ("ar", "10 إلى 15", "من ١٠ إلى ١٥ دقيقة", "١٠ إلى ١٥"),
        ("ar", "800 555", "على الرقم 800 555.", "800 555"),
        ("ar", "5", "ربح 5 ملايين", "5"),
        ("ur", "250", "قیمت ڈھائی سو روپے ہے۔", "ڈھائی سو"),
        ("ur", "72", "حاضری بہتر رہی", "بہتر"),
    ],
)
def test_the_numeral_is_located(language, expect, text, numeral):
    assert text[slice(*locate_numeral(text, expect, language))] == numeral


@pytest.mark.parametrize("text", ["لا رقم هنا", "الوزن 5.5", "الحرارة -5", "العدد 55"])
def test_a_number_that_the_text_lacks_has_no_place(text):
    assert locate_numeral(text, "5") is None


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        ({"expect": "five"}, "cannot read expect"),
        ({"expect": 5}, "expect must be a string"),
        ({"heard": None}, "heard must be a string"),
        ({"language": "fa"}, "unknown language"),
        ({"category": "money"}, "unknown category"),
        ({"category": "time"}, "does not fit"),
        ({"text": 5}, "text must be a string"),
        ({"text": "5", "span": (0, 9)}, "span"),
        ({"text": "5", "span": "01"}, "span"),
        ({"heard": "x" * (MAX_TEXT_LENGTH + 1)}, "the limit is"),
        ({"text": "5" + " " * MAX_SENTENCE_LENGTH}, "the limit is"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_bad_input_is_refused_with_its_cause(arguments, cause):
    with pytest.raises(InputError, match=cause):
        judge(**{"expect": "5", "heard": "5", **arguments})


def test_judging_imports_no_heavy_library():
    script = (
        "import sys; from arnum_tts.scoring.verdict import judge; judge('5', '5', text='5 x');"
        "print({'torch', 'numpy', 'pandas', 'pydantic'} & set(sys.modules))"
    )
    result = subprocess.run([sys.executable, "-c", script], capture_output=True, text=True)
    assert result.stdout.strip() == "set()", result.stderr
