"""Coverage, the sample, and the pages that show them."""

import html
import json
import re

import pytest

from arnum_tts.corpus.coverage import Coverage
from arnum_tts.corpus.measuring import Measurement
from arnum_tts.corpus.reading import Entry
from arnum_tts.corpus.sampling import Sample
from arnum_tts.corpus.settings import Settings
from arnum_tts.corpus.verdicts import rule_on


def verdict(text, name="a", language="ar", heard=None):
    entry = Entry(name, "here", None, text, language, "source")
    return rule_on(entry, Measurement(36, 30, None, heard or text), Settings(), readable=True)


@pytest.mark.parametrize(
    ("text", "form", "category"),
    [
        ("عندي 674 كتابا", "western", "count"),
        ("ولد عام ١٩٩٩", "arabic_indic", "year"),
        ("زاد خمسة وعشرين بالمئة", "spelled", "percentage"),
        ("الوزن 3.5 طن", "western", "decimal"),
        ("دفعت 50 درهما", "western", "currency"),
        ("نصل الساعة 6:30", "western", "time"),
        ("في 28 أغسطس 2026", "western", "date"),
        ("اتصل على 800 555", "western", "phone"),
        ("في الطابق الثالث", "spelled", "ordinal"),
        ("بين 10-15 يوما", "western", "range"),
    ],
)
def test_a_numeral_counts_under_one_form_and_category(text, form, category):
    coverage = Coverage.empty("ar")
    coverage.add(verdict(text))
    for table, name in (coverage.by_form, form), (coverage.by_category, category):
        assert {key: a.hours for key, a in table.items() if a.clips} == {name: 0.01}


def test_warnings_tell_digits_that_are_absent_from_those_that_were_rejected():
    coverage = Coverage.empty("ur")
    coverage.add(verdict("کل 1234567 لوگ", language="ur"))
    coverage.add(verdict("کل 88 لوگ", language="ur", heard="کل 80 لوگ"))
    assert [warning.partition(",")[0] for warning in coverage.warnings("ur")][:3] == [
        "no clip contains ۰ to ۹",
        "no clip contains 0 or 9",
        "no kept clip contains 8",
    ]


def test_the_sample_is_stratified_and_depends_on_the_seed_alone():
    verdicts = [verdict("كلام", str(number)) for number in range(100)]

    def drawn(seed, order):
        sample = Sample(5, seed)
        for position, each in enumerate(order):
            sample.offer("small" if int(each.id) < 3 else "large", position, each)
        return {name: [d.verdict.id for d in group] for name, group in sample.groups().items()}

    first = drawn(0, verdicts)
    assert {name: len(ids) for name, ids in first.items()} == {"small": 3, "large": 5}
    assert first == drawn(0, verdicts[::-1]) != drawn(1, verdicts)


def test_the_pages_play_their_clips_and_keep_text_as_text(audit, sound, clips):
    markup = '"><script>alert()</script>/../x'
    texts = {"plain": clips.texts["plain"], "year": markup}
    rows = [{"id": markup, "audio": n, "text": t, "source": markup} for n, t in texts.items()]
    (sound / "own.jsonl").write_text("\n".join(map(json.dumps, rows)))
    path = audit(sound / "own.jsonl").path
    for name, clip in ("spot-check.html", "plain"), ("report.html", "year"):
        page = (path / name).read_text("utf-8")
        assert "<script" not in page
        assert markup in html.unescape(page)
        (source,) = re.findall(r'<audio[^>]* src="([^"]+)"', page)
        assert (path / source).read_bytes() == clips.audio[clip]
