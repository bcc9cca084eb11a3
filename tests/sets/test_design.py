"""What must hold for the published `ar` and `ur`, and for a fresh set from any seed."""

import re
from collections import Counter, defaultdict
from random import Random

import pytest

from arnum_tts import find_numbers, judge, load_set
from arnum_tts.numerals import CATEGORIES, fold_digits, near_misses
from arnum_tts.sets.generating.figures import Figure
from arnum_tts.sets.generating.generator import CARRIERS, generate
from arnum_tts.sets.generating.wording import in_words
from arnum_tts.sets.item import FORMS, as_json_lines

SIZES = {"ar": (37, 120), "ur": (19, 60)}
SHARED_SLICES = """news banking travel phone_menu decimal_separator thousands_separator leading_zero
    zero negative billions subunits currency_code percent_sign unit_abbreviation clock_24h
    slash_date hijri ordinal_above_20"""
OWN_SLICES = {"ar": "classical dual compound_hundreds millions", "ur": "english_mix lakh crore"}
# What the numeral of a slice must show in the arabic_indic form.
MARKS = {
    "decimal_separator": "٫",
    "thousands_separator": "٬",
    "percent_sign": "٪",
    "negative": "^-",
    "slash_date": r"\d/\d+/\d",
    "currency_code": r"[A-Z]{3}\d|\d[A-Z]{3}",
}


@pytest.fixture(scope="module", params=["ar", "ur", "ar 7", "ur 7", "ar -20270104", "ur 0"])
def sentences(request):
    language, _, seed = request.param.partition(" ")
    return generate(int(seed), language) if seed else load_set(language)


@pytest.fixture(scope="module")
def language(sentences):
    return sentences.items[0].language


def numeral(item):
    return item.text[slice(*item.span)]


def frame(item):
    return item.text[: item.span[0]], item.text[item.span[1] :]


def test_categories_are_balanced_and_no_text_repeats(sentences, language):
    each, fewest_carriers = SIZES[language]
    western = sentences.in_form("western")
    assert Counter(item.category for item in western) == dict.fromkeys(CATEGORIES, each)
    assert len({item.text for item in sentences.items}) == 3 * len(western)
    assert len({frame(item) for item in western}) >= fewest_carriers
    assert all(6 <= len(item.text.split()) <= 12 for item in western)


def test_forms_differ_only_in_how_the_number_is_written(sentences):
    by_id = defaultdict(list)
    for item in sentences.items:
        by_id[item.id].append(item)
    for western, native, spelled in by_id.values():
        assert (western.form, native.form, spelled.form) == FORMS
        forms = (western, native, spelled)
        assert len({(frame(i), i.expect, i.category, i.slices) for i in forms}) == 1
        assert fold_digits(numeral(native)) == numeral(western)
        assert not re.search("[0-9.,%]", numeral(native))
        assert re.fullmatch(r"[^\W\dA-Za-z]([^\W\dA-Za-z]|[ ،\u064b\u064d])*", numeral(spelled))
        assert frame(western)[0].endswith(" ") and frame(western)[1].startswith(" ")


def test_a_perfect_transcript_wins_and_a_carrier_alone_holds_no_number(sentences, language):
    for item in sentences.items:
        assert judge(item.expect, item.text, language, item.category, item.text).recovered, item
    for item in sentences.in_form("western"):
        assert not find_numbers("،".join(frame(item)), language), item


def test_every_value_has_near_misses_for_the_cross_check(sentences):
    assert all(near_misses(item.expect, item.category) for item in sentences.in_form("western"))


def test_every_slice_is_there_and_means_what_it_says(sentences, language):
    native = sentences.in_form("arabic_indic")
    sizes = Counter(name for item in native for name in item.slices)
    assert set(sizes) == set(f"{SHARED_SLICES} {OWN_SLICES[language]}".split())
    assert min(sizes.values()) >= 3
    for item in native:
        shown = {name for name, mark in MARKS.items() if re.search(mark, numeral(item))}
        assert shown == set(item.slices) & set(MARKS), item
    mixed = [item for item in native if re.search("[a-z]", "".join(frame(item)))]
    assert len(mixed) == sizes["english_mix"]
    assert len(mixed) / len(native) == pytest.approx(0.2 * (language == "ur"), abs=0.02)


def test_a_set_comes_back_the_same_from_its_file(sentences, tmp_path):
    (tmp_path / "set.jsonl").write_bytes(as_json_lines(sentences.items).encode())
    assert load_set(tmp_path / "set.jsonl") == sentences


@pytest.mark.parametrize("name", CARRIERS)
def test_there_are_enough_carriers_and_each_takes_many_values(name):
    carriers = [carrier for group in CARRIERS[name].values() for carrier in group]
    assert len({carrier.text for carrier in carriers}) == len(carriers) >= SIZES[name][1]
    random = Random(1)
    for carrier in carriers:
        assert len({draw(random) for draw in carrier.draws * 20}) >= 5, carrier.text


COUNTING = [(c, one) for c, group in CARRIERS["ar"].items() for one in group if one.noun]


def test_counted_nouns_agree_with_any_value():
    random = Random(2)
    for category, carrier in COUNTING:
        singular, plural = carrier.noun
        feminine = singular.endswith("ة")
        for draw in carrier.draws * 30:
            figure = draw(random)
            words, noun = in_words(figure, carrier, category, "ar")
            last = abs(int(figure.expect.split()[-1])) % 100
            assert last not in (1, 2)
            accusative = singular if feminine else singular + "اً"
            assert noun == (plural if 3 <= last <= 10 else accusative if last else singular)
            if last % 10 >= 3:
                # From three to nine, the number takes the opposite gender.
                unit = words.split()[-1 if last < 10 else -2]
                assert unit.endswith("ة") != feminine, (words, noun)
            wrong_case = r"(ين|تي|في|ني|ري)\b" if carrier.case == "nominative" else r"(ون|ان)\b"
            declining = re.sub(r"مليون(?!ان)|ملايين|ثماني?\b", "", words)
            assert not re.search(wrong_case, declining), (words, carrier.case)


@pytest.mark.parametrize(
    ("carrier", "expect", "said"),
    [
        ("زرعت البلدية", "8", "ثماني أشجار"),
        ("زرعت البلدية", "21", "إحدى وعشرين شجرة"),
        ("زرعت البلدية", "1500", "ألفاً وخمسمئة شجرة"),
        ("شارك في سباق", "12", "اثنا عشر متسابقاً"),
        ("شارك في سباق", "2000", "ألفا متسابق"),
        ("شارك في سباق", "310", "ثلاثمئة وعشرة متسابقين"),
        ("قدرت خسائر", "2000000", "مليوني ليرة"),
        ("وصلت الحرارة", "-3", "سالب ثلاث درجات"),
        ("تستغرق الرحلة", "3 إلى 12", "ثلاث إلى اثنتي عشرة ساعة"),
    ],
)
def test_a_counted_noun_and_its_number_in_full(carrier, expect, said):
    [(category, found)] = [(c, one) for c, one in COUNTING if one.text.startswith(carrier)]
    assert " ".join(in_words(Figure(expect, expect), found, category, "ar")) == said


def test_a_lone_decimal_two_takes_the_case_of_its_number():
    carrier = CARRIERS["ar"]["decimal"][0]
    assert in_words(Figure("2.2", "2.2"), carrier, "decimal", "ar") == ("اثنين فاصلة اثنين", "")
