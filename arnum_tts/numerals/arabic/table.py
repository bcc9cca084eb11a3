"""Every Arabic word that the grammar knows."""

from arnum_tts.numerals.arabic import forms, nouns, variants, words
from arnum_tts.numerals.reading.table import WordTable
from arnum_tts.numerals.reading.tokens import entry

WORDS = WordTable("ar")


def _add_markers() -> None:
    WORDS.add("و", entry("and", 0, "adds"))
    WORDS.add("ب ف في بال فال بل", entry("particle", 0, "per"))
    WORDS.add("ل ك ال لل", entry("particle"))
    WORDS.add("من", entry("of"))
    WORDS.add(f"{words.OVER} تقسيم", entry("over"))
    WORDS.add("إلا غير", entry("less"))
    WORDS.add(variants.TOS, entry("to"))
    WORDS.add(variants.POINTS, entry("point", 0, "opens"))
    WORDS.add(variants.WEAK_POINTS, entry("point"))
    WORDS.add(variants.MINUSES, entry("minus"))
    WORDS.add(variants.PERCENTS, entry("percent"))
    WORDS.add("دبل دابل", entry("repeat", 2))
    WORDS.add("تربل تريبل", entry("repeat", 3))
    WORDS.add("صفرين صفران", entry("repeat", 2, "zeros"))
    for digit, word in variants.REPEATED_DIGITS.items():
        WORDS.add(word, entry("marker", digit, "repeated"))
    for half, spellings in variants.HALVES_OF_DAY.items():
        WORDS.add(spellings, entry("half", name=half))
    for tag, spellings in variants.MARKERS.items():
        WORDS.add(spellings, entry("marker", 0, tag))
    WORDS.add("غرة فاتح", entry("number", 1, "ordinal", "doubtful", "misspelt"))
    WORDS.add("منتصف", entry("marker", 0, "middle", "opens"))


def _add_nouns() -> None:
    for name, noun in nouns.NOUNS.items():
        tags = ["currency"] if name in nouns.CURRENCIES else []
        tags += ["measure"] if name not in nouns.THINGS else []
        opens = ["opens"] if tags else []
        WORDS.add(f"{noun.singular} {noun.singular}ا", entry("noun", 0, *tags, *opens, name=name))
        WORDS.add(noun.plural, entry("noun", 0, "plural", *tags, name=name))
        tags += ["doubtful"] if name in nouns.UNCLEAR_DUALS else []
        duals = f"{noun.dual_stem}ان {noun.dual_stem}ين"
        WORDS.add(duals, entry("noun", 2, "opens", *tags, name=name))
    WORDS.add("يوروهات يوروات", entry("noun", 0, "plural", "currency", "measure", name="euro"))
    WORDS.add("دقايق", entry("noun", 0, "plural", "measure", name="minute"))
    for country in nouns.COUNTRIES.values():
        endings = ("", "ا", "ة", "ان", "ين", "تان", "تين")
        WORDS.tag(" ".join(country + ending for ending in endings), "nisba")


def _add_months() -> None:
    for names, hijri in (
        (dict(enumerate(words.MONTHS, 1)), False),
        (dict(enumerate(words.LEVANTINE_MONTHS, 1)), False),
        (variants.MONTHS, False),
        (dict(enumerate(words.HIJRI_MONTHS, 1)), True),
        (variants.HIJRI_MONTHS, True),
    ):
        for number, name in names.items():
            WORDS.add_month(name, number, hijri)


_add_markers()
forms.add_numbers(WORDS)
_add_nouns()
_add_months()
forms.add_misspellings(WORDS)
WORDS.tag(variants.YEARS, "year")
WORDS.tag("شهر", "month")
WORDS.tag(variants.DOUBTFUL, "doubtful")
