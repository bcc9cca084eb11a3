"""Every Urdu and English word that the grammar knows."""

import re
from fractions import Fraction
from itertools import product

from arnum_tts.numerals.english import words as english
from arnum_tts.numerals.reading.table import WordTable
from arnum_tts.numerals.reading.tokens import entry
from arnum_tts.numerals.urdu import nouns, words

WORDS = WordTable("ur")


def _add_numbers() -> None:
    for value, spellings in enumerate(words.NUMBERS):
        WORDS.add(" ".join(spellings), entry("number", value))
    for scale, spellings in words.SCALES.items():
        WORDS.add(" ".join(spellings), entry("scale", scale))
    for scale, spelling in words.BOUND_SCALES.items():
        WORDS.add(spelling, entry("scale", scale, "plural"))
    WORDS.add(" ".join(words.ONE_AND_A_HALF), entry("number", Fraction(3, 2)))
    WORDS.add(" ".join(words.TWO_AND_A_HALF), entry("number", Fraction(5, 2)))
    for quarters, spellings in (
        (1, words.PLUS_QUARTER),
        (2, words.PLUS_HALF),
        (-1, words.LESS_QUARTER),
    ):
        WORDS.add(" ".join(spellings), entry("modifier", Fraction(quarters, 4)))
    WORDS.add(words.FIRST_SYLLABLES, entry("number", 0, "bound"))
    # سارے تین سو is "all three hundred", or a misspelt 350.
    WORDS.add("سارے ساری", entry("modifier", Fraction(1, 2), "misspelt", "also a word"))
    for size, names in words.PARTS.items():
        WORDS.add(names, entry("part", part=Fraction(1, size)))
    for value, forms in words.ORDINALS.items():
        WORDS.add(" ".join(forms), entry("number", value, "ordinal"))
        WORDS.add(re.sub("(?<=ر)ا$", "ہ", forms[0]), entry("number", value, "ordinal"))
    for value, names in words.PERSIAN_ORDINALS.items():
        WORDS.add(names.replace("/", " "), entry("number", value, "ordinal"))
    WORDS.add("چھٹواں چھٹویں چھٹھا چھٹھی چھٹھے", entry("number", 6, "ordinal"))


def _add_english() -> None:
    for value, spellings in english.ORDINALS.items():
        part = Fraction(1, value) if value > 2 else None
        WORDS.add(spellings, entry("number", value, "english", "ordinal", part=part))
        if part:  # two thirds
            plurals = (word + ("s" if word.isascii() else "ز") for word in spellings.split())
            WORDS.add(" ".join(plurals), entry("part", 0, "english", "doubtful", part=part))
    for value, spellings in english.NUMBERS.items():
        WORDS.add(spellings, entry("number", value, "english"))
        if value > 10:
            ordinal = re.sub("y$", "ie", spellings.split()[0]) + "th"
            WORDS.add(ordinal, entry("number", value, "english", "ordinal"))
    for scale, spellings in english.SCALES.items():
        WORDS.add(spellings, entry("scale", scale, "english"))
        WORDS.add(spellings.split()[0] + "th", entry("scale", scale, "english", "ordinal"))
    WORDS.add("oh o او", entry("number", 0, "english", "doubtful", "misspelt"))
    WORDS.add("and اینڈ", entry("and", 0, "adds"))
    WORDS.add("half ہاف", entry("part", 0, "english", part=Fraction(1, 2)))
    WORDS.add(
        "quarter quarters کوارٹر کوارٹرز",
        entry("part", 0, "english", "doubtful", part=Fraction(1, 4)),
    )
    for number, name in enumerate(english.MONTHS, 1):
        WORDS.add_month(name, number)


def _add_markers() -> None:
    for first, last in product(("اع", "ا", "ع", "ای", "ایع"), ("یہ", "یا", "ی")):
        WORDS.add(f"{first}شار{last}", entry("point", 0, "opens"))
    WORDS.add("point پوائنٹ پوینٹ پوائینٹ دشملو ڈاٹ", entry("point", 0, "opens"))
    WORDS.add("منفی مائنس مائینس minus negative نیگیٹو", entry("minus"))
    WORDS.add("سے تا to إلى", entry("to"))
    WORDS.add("بٹا بٹے بٹہ over", entry("over"))
    WORDS.add("فیصد فیصدی فیسد percent پرسنٹ پرسینٹ", entry("percent"))
    WORDS.add("فی per", entry("marker", 0, "per"))
    WORDS.add("صد", entry("scale", 100, "plural", "cent"))
    WORDS.add("سد صدی", entry("marker", 0, "cent"))
    WORDS.add("ڈبل double", entry("repeat", 2))
    WORDS.add("ٹرپل ٹریپل triple", entry("repeat", 3))
    WORDS.add("بجے بجا بج بجکر بجنے بجہ بجھے o'clock o’clock", entry("hour"))
    for half, spellings in words.HALVES_OF_DAY.items():
        WORDS.add(spellings, entry("half", name=half))
    markers = {"adds": "اور صحیح", "amid": "درمیان بیچ مابین", "year": "سن سنہ"}
    markers |= {
        "suffix": "واں ویں وین st nd rd th",
        "separates": "ڈیش",
        "below": "نیچے",
        "onward": "لے کر لیکر",
        "past": "past پاسٹ",
    }
    for tag, spellings in markers.items():
        WORDS.add(spellings, entry("marker", 0, tag))
    WORDS.add("of", entry("of"))


def _add_nouns() -> None:
    WORDS.add(nouns.COUNTED, entry("noun"))
    for name, spellings in nouns.CURRENCIES.items():
        WORDS.add(spellings, entry("noun", 0, "currency", name=name))
    for name, spellings in nouns.MEASURES.items():
        WORDS.add(spellings, entry("noun", 0, "measure", name=name))
    WORDS.tag(" ".join([*nouns.ADJECTIVES.values(), nouns.OTHER_ADJECTIVES]), "nisba")
    for months, hijri in (words.MONTHS, False), (words.HIJRI_MONTHS, True):
        for number, names in enumerate(months, 1):
            WORDS.add_month(names.replace("/", ","), number, hijri)


_add_numbers()
_add_english()
_add_nouns()
_add_markers()
WORDS.tag("سال", "year")
WORDS.tag("لکھ", "verb")
WORDS.tag(english.DOUBTFUL, "doubtful")
WORDS.tag(words.DOUBTFUL, "doubtful")
WORDS.tag(words.DOUBTFUL_SPELLINGS, "doubtful", "misspelt")
WORDS.tag("پہلے دوسرے سفر تیرا", "alone")
