import re

import numpy as np
import pytest
from scipy import stats

from arnum_tts.diagnosis.duration import mean_of, seconds_of_sound
from arnum_tts.diagnosis.text_check import TextChecker
from arnum_tts.engines.base import UNKNOWN, EngineConfig, Reading
from arnum_tts.engines.registry import make_engine
from arnum_tts.sets.item import Item


class Lacking:
    def __init__(self, pattern, replacement):
        self.pattern, self.replacement = pattern, replacement

    def read(self, text, language):
        seen = re.sub(self.pattern, self.replacement, text)
        return Reading(seen, len(seen))


def item_of(numeral, expect, category, language="ar"):
    span = (4, 4 + len(numeral))
    columns = {"expect": expect, "category": category, "language": language, "span": span}
    return Item(id="a", form="western", text=f"رقم {numeral} هنا", **columns)


@pytest.mark.parametrize(
    ("lacks", "gives", "numeral", "expect", "category", "arrives_as", "fate"),
    [
        (r"\.", "", "3.5", "3.5", "decimal", "35", "altered"),
        (r"\.", UNKNOWN, "3.5", "3.5", "decimal", "35", "altered"),
        (r"\.", " ", "3.5", "3.5", "decimal", "3 5", "altered"),
        (",", "", "1,500", "1500", "count", "1500", "intact"),
        (",", " ", "1,500", "1500", "count", "1 500", "altered"),
        (":", "", "6:30", "6:30", "time", "630", "altered"),
        (":", " ", "6:30", "6:30", "time", "6:30", "intact"),
        ("-", "", "-5", "-5", "count", "5", "altered"),
        ("-", "", "800-555", "800 555", "phone", "800555", "intact"),
        ("%", "", "47%", "47", "percentage", "47%", "intact"),
        ("7", "", "674", "674", "count", "64", "altered"),
        ("[٠-٩]", "", "١٠ إلى ١٥", "10 إلى 15", "range", "إلى", "deleted"),
        ("[٠-٩]{2,}", UNKNOWN, "٦٧٤", "674", "count", "", "deleted"),
        ("[ا-ي]", UNKNOWN, "سبعون", "70", "count", "", "deleted"),
        ("ً", "", "سبعةً", "7", "count", "سبعةً", "intact"),
    ],
)
def test_what_arrives(lacks, gives, numeral, expect, category, arrives_as, fate):
    arrival = TextChecker(Lacking(lacks, gives)).arrival(item_of(numeral, expect, category))
    assert (arrival.arrives_as, arrival.fate) == (arrives_as, fate)


@pytest.mark.parametrize(
    ("numeral", "expect", "category", "language", "fate"),
    [
        ("۶:۳۰", "6:30", "time", "ur", "deleted"),
        ("06:00", "6:00", "time", "ur", "intact"),
        ("٠٦:٣٠", "6:30", "time", "ar", "intact"),
        ("٣٫٥", "3.5", "decimal", "ar", "altered"),
        ("1٬500", "1500", "count", "ur", "altered"),
        ("1,500", "1500", "count", "ur", "intact"),
    ],
)
def test_what_espeak_makes_of_it(numeral, expect, category, language, fate):
    checker = TextChecker(make_engine("espeak", EngineConfig()))
    assert checker.arrival(item_of(numeral, expect, category, language)).fate == fate


def test_the_overview_tells_unknown_from_deleted_and_counts_tokens():
    class Mixed:
        def read(self, text, language):
            return Reading(re.sub("[.,]", "", text).replace("٣", UNKNOWN), len(text))

    overview = TextChecker(Mixed()).overview([item_of("47", "47", "count")])
    lost = {symbol: fate for symbol, fate in overview.symbols["ar"].items() if fate != "kept"}
    assert lost == {"٣": "unknown", ".": "deleted", ",": "harmless"}
    assert overview.tokens_per_word == {"ar": {"western": 10 / 3}}


def test_pauses_padding_and_volume_are_not_speech():
    second = np.sin(np.arange(16_000), dtype=np.float32)
    hiss = np.random.default_rng(0).normal(0, 0.002, 400_000).astype(np.float32)
    clip = np.concatenate([hiss, second, hiss, second / 4])
    assert seconds_of_sound(clip) == seconds_of_sound(clip / 50) == 2


def test_the_interval_is_students():
    values = [0.1, 0.5, 0.2, 1.4]
    assert mean_of(values).interval == pytest.approx(
        tuple(stats.ttest_1samp(values, 0).confidence_interval())
    )
    assert mean_of([0.3]).interval is None
