import pytest

from arnum_tts import load_set
from arnum_tts.sets.item import Item
from arnum_tts.survey.typed import judge_typed

# Category, expect, the answers that have the number, and those that have not.
CASES = [
    ("count", "47", "٤٧|۴۷|४७|\u200f47 |سبعة وأربعون|forty seven|47?", "74|47.5|-47|4"),
    ("count", "47", "", "46 47|46-47|47 أو 46|47, 48|47 or forty six"),
    ("count", "-5", "-5|5-|سالب خمسة", "5"),
    ("decimal", "3.5", "3,5|٣٫٥|ثلاثة ونصف", "35|3"),
    ("currency", "1200000", "1,200,000|1 200 000|1.2 مليون", "120000"),
    ("time", "6:30", "630|6 30|6.30|٦،٣٠|06:30", "6|6:13|6:30 7:30"),
    ("time", "19:00", "7|19|سبعة|1900", "8|7:30"),
    ("date", "2026-08-28", "28/8/2026|28 8 2026|28 August 2026", "28|28/9/2026"),
    ("date", "28", "28|28/8|28 8|28 أغسطس", "27 28|8"),
    ("range", "10 إلى 15", "10-15|10 15|10 to 15|من ١٠ إلى ١٥", "10|15-10"),
    ("fraction", "3/4", "3/4|3\\4|0.75", "4/3|34"),
    ("phone", "800 555", "800555|800-555", "555 800|800"),
]


def item(category, expect, text=""):
    return Item(
        id="a",
        category=category,
        form="western",
        text=text,
        expect=expect,
        language="ar",
        span=None,
    )


@pytest.mark.parametrize(("category", "expect", "right", "wrong"), CASES)
def test_what_people_type(category, expect, right, wrong):
    for outcome, answers in (("recovered", right), ("wrong", wrong)):
        for typed in filter(None, answers.split("|")):
            assert judge_typed(item(category, expect), typed).outcome == outcome, typed


def test_an_answer_without_a_number():
    assert judge_typed(item("count", "0"), " ").outcome == "dropped"
    assert judge_typed(item("count", "0"), "؟؟").outcome == "garbled"


def test_the_sentence_may_widen_the_number_or_hold_another():
    assert judge_typed(item("count", "5", "بلغ العدد 5 ملايين نسمة"), "5000000").recovered
    assert judge_typed(item("time", "2:45", "نصل في الساعة 2:45 مساءً"), "14:45").recovered
    assert judge_typed(item("count", "47", "في الغرفة 12 يوجد 47 كتاباً"), "12, 47").recovered


@pytest.mark.parametrize("name", ["core", "ar", "ur"])
def test_typing_the_numeral_as_the_set_writes_it_is_always_right(name):
    items = load_set(name).items
    assert [i for i in items if not judge_typed(i, i.text[slice(*i.span)]).recovered] == []
