"""The spelled numerals of `ar` and `ur`, checked by libraries that share no code with ours.

Neither library knows months, subunits or clocks, so each checks the numbers that a value is made
of. Run with -s to see the counts.
"""

import re
from collections import Counter
from fractions import Fraction

import pytest

from arnum_tts import load_set

ovos = pytest.importorskip("ovos_number_parser.numbers_ar")
urdunorm = pytest.importorskip("urdunorm.digits")

# Standard forms that ovos cannot read, and the form of the same words that it can.
ARABIC_RESPELLINGS = (
    (r"\b(و?(?:مئت|ألف|مليون|مليار))[اي]\b(?!\u064b)", r"\1ان"),  # a dual before its noun
    (r"\b(و?(?:ثلاث|أربع|خمس|ست|سبع|ثماني|تسع))اً", r"\1"),  # a feminine accusative
    (r"إحدى و", "واحدة و"),
    (r"^(كيلومتر|كيلوغرام|درهم)ين.*", "اثنان"),  # a noun in the dual
    (r"^ثلث[اي]$", "اثنان ثلث"),
    (r"^(\S+) أ(..)ا(.)$", r"\1 \2\3"),  # the plural of a fraction
    (r"^(ال\S+) (و(?!ال).*دق)", r"\1 ثم \2"),  # "the fifth and forty minutes" is not 45th
)
# Ours, and urdunorm's spelling of the same word.
URDU_RESPELLINGS = {
    "اکیاون": "اکاون",
    "چونسٹھ": "چوسٹھ",
    "سڑسٹھ": "سرسٹھ",
    "اکہتر": "اکھتر",
    "اکانوے": "اکیانوے",
}
URDU_IDIOMS = re.compile(r"\b(سوا|ساڑھے|پونے|ڈیڑھ|ڈھائی|آدھا|تہائی|چوتھائی|یکم)\b")


def spelled(name):
    return [(item, item.text[slice(*item.span)]) for item in load_set(name).in_form("spelled")]


def parts(item):
    """The numbers that are said, in their order."""
    if item.category == "phone":
        return re.findall(r"\d", item.expect)
    if item.category == "date":
        return item.expect.split("-")[::-2]
    if item.category == "time":
        return [part for part in item.expect.split(":") if int(part)]
    if "subunits" in item.slices:
        return item.expect.split(".")
    return item.expect.split(" إلى ")


def ovos_agrees(item, words):
    words = re.sub(r" في المئة|(?<= من )(صفر|\S+ الأولى?)", "", words)
    read = ovos.extract_numbers_ar(words, ordinals=item.category in ("ordinal", "date", "time"))
    if item.category == "time" and len(read) == 2 and read[1] < 1:
        read[1] *= 60
    if item.category == "fraction" and " " in words:
        count, part = words.split()
        read = [ovos.extract_number_ar(count) * ovos.is_fractional_ar(part)]
    if len(read) == 2 and re.search("فاصلة.*(مليون|مليار)", words):
        read = [read[0] * read[1]]
    return read == pytest.approx([float(Fraction(part)) for part in parts(item)], rel=1e-12)


def test_ovos_reads_every_arabic_value():
    results = Counter()
    for item, words in spelled("ar"):
        if ovos_agrees(item, words):
            results["as written"] += 1
            continue
        for pattern, plainer in ARABIC_RESPELLINGS:
            words = re.sub(pattern, plainer, words)
        assert ovos_agrees(item, words), item
        results["respelled"] += 1
    print(results)
    assert results["as written"] > 5 * results["respelled"]


def urdunorm_words(item):
    said = []
    for part in "/".join(parts(item)).removeprefix("-").split("/"):
        number = part if "." in part else str(int(part))
        # Urdu says 1947 as nineteen hundred and forty-seven.
        if item.category in ("year", "date") and 1100 <= int(number) < 2000:
            number = f"{number[:2]} سو {int(number[2:]) or ''}"
        said += urdunorm.numbers_to_words(number).split()
    return said


def test_urdunorm_spells_every_urdu_value_as_we_do():
    vocabulary = set(urdunorm.numbers_to_words("1111111111.1").split())
    vocabulary |= set(map(urdunorm.integer_to_words, range(100)))
    results = Counter()
    for item, words in spelled("ur"):
        if URDU_IDIOMS.search(words):
            results["out of reach"] += 1
            continue
        assert words.startswith("منفی") == item.expect.startswith("-")
        if item.category == "ordinal":
            words = re.sub("(?<!^ن)و(اں|یں)$|(اں|یں)$", "", words)
        ours = re.findall(r"\w+", words)
        respelled = [URDU_RESPELLINGS.get(word, word) for word in ours]
        assert [word for word in respelled if word in vocabulary] == urdunorm_words(item), item
        results["as written" if ours == respelled else "respelled"] += 1
    print(results)
    assert results["as written"] > 5 * (results["respelled"] + results["out of reach"])
