from collections import defaultdict

import pytest

from arnum_tts import load_set
from arnum_tts.corpus.comparing import compare


@pytest.mark.parametrize(
    ("language", "text", "heard"),
    [
        ("ar", "عندي 674 كتابا", "عِندي ستمائة وأربعة وسبعون كتاباً."),
        ("ar", "عندي ستمئة وأربعة وسبعون كتابا", "عندي ٦٧٤ كتابا"),
        ("ar", "دفعت $5 فقط", "دفعت خمسة دولارات فقط"),
        ("ar", "نصل الساعة 6:30 مساء", "نصل الساعة السادسة والنصف مساء"),
        ("ar", "اتصل على 800 555 الآن", "اتصل على 800555 الآن"),
        ("ar", "سافرنا في 2026-08-28", "سافرنا في 28 أغسطس 2026"),
        ("ur", "اس میں ۲۵ فیصد کمی ہوئی", "اس میں پچیس فیصد کمی ہوئی"),
        ("ur", "یہ کتاب مجھے دو", "یہ کتاب مجھے دو"),
        ("ur", "قیمت 250000 روپے ہے", "قیمت ڈھائی لاکھ روپے ہے"),
    ],
)
def test_the_same_number_costs_nothing_however_it_is_written(language, text, heard):
    assert compare(text, heard, language) == (0, [], [])


@pytest.mark.parametrize(
    ("text", "heard"),
    [
        ("عندي 674 كتابا", "عندي 647 كتابا"),
        ("عندي 674 كتابا", "عندي كتابا"),
        ("عندي كتب", "عندي سبعة كتب"),
        ("عندي 3 كتب و7 أقلام", "عندي 7 كتب و3 أقلام"),
        ("عندي 3 كتب و3 أقلام", "عندي 3 كتب وأقلام"),
        ("الحرارة -5 درجات", "الحرارة 5 درجات"),
        ("الوزن 3.5 طن", "الوزن 35 طن"),
        ("السكان 5 ملايين", "السكان 5 آلاف"),
        ("في 28 أغسطس 2026", "في 28 سبتمبر 2026"),
        ("من 10 إلى 15 يوما", "من 10 إلى 16 يوما"),
        ("اتصل على 0501234567", "اتصل على 501234567"),
        ("دفعت 5 دولارات", "دفعت 5 دراهم"),
        ("الساعة 6:30 مساء", "الساعة 6:30 صباحا"),
    ],
)
def test_another_number_is_noticed(text, heard):
    assert compare(text, heard, "ar").numbers_differ


@pytest.mark.parametrize("language", ["ar", "ur"])
def test_a_sets_digits_agree_with_its_words_until_one_is_changed(language):
    sentences = defaultdict(dict)
    for item in load_set(language).items:
        sentences[item.id][item.form] = item
    for forms in sentences.values():
        item, words = forms["western"], forms["spelled"].text
        for text in item.text, forms["arabic_indic"].text:
            assert compare(text, words, language) == (0, [], []), text
        at = max(at for at in range(*item.span) if item.text[at].isdigit())
        changed = f"{item.text[:at]}{(int(item.text[at]) + 1) % 10}{item.text[at + 1 :]}"
        assert compare(changed, words, language).numbers_differ, changed
