"""The examples in the pages on scoring and on spelling numbers out."""

import doctest
import re

import pytest

from arnum_tts.numerals import verbalize


@pytest.mark.parametrize("page", ["scoring.md", "verbalize.md"])
def test_the_examples_give_what_they_show(root, page):
    failed, tried = doctest.testfile(
        str(root / "docs" / page), module_relative=False, encoding="utf-8"
    )
    assert tried
    assert not failed


def test_the_table_shows_what_is_said(root):
    page = (root / "docs" / "verbalize.md").read_text(encoding="utf-8")
    table = page.partition("## What is said")[2].partition("\n## ")[0]
    rows = re.findall(r"^\| `(.+)` \| (.+) \| (.+) \|$", table, re.M)
    assert rows
    assert [(text, verbalize(text), verbalize(text, "ur")) for text, *_ in rows] == rows
