"""The verdicts on the labelled cases in `cases/`."""

import json
from pathlib import Path

import pytest

from arnum_tts.scoring.verdict import judge

CASES = Path(__file__).parent / "cases"


def lines(name):
    text = (CASES / name).read_text(encoding="utf-8")
    return [line for line in text.splitlines() if line and not line.startswith("#")]


def fields(line):
    return [field.strip() for field in line.split("|")]


def phrases(language):
    for line in lines(f"{language}.txt"):
        if line.startswith("["):
            category = line.strip("[]")
        else:
            yield language, category, *fields(line)


@pytest.mark.parametrize("row", [*map(json.loads, lines("verdicts.jsonl"))])
def test_each_kind_of_case_gets_its_verdict(row):
    verdict = judge(row["expect"], row["heard"], row["language"], row["category"])
    assert verdict.recovered == row["recovered"]


@pytest.mark.parametrize(
    ("language", "category", "heard", "right", "wrong"), [*phrases("ar"), *phrases("ur")]
)
def test_a_phrase_holds_its_values_and_no_others(language, category, heard, right, wrong):
    labels = {expect: True for expect in right.split(";") if expect}
    labels |= {expect: False for expect in wrong.split(";") if expect}
    assert labels
    assert {e: judge(e, heard, language, category).recovered for e in labels} == labels


@pytest.mark.parametrize(
    ("language", "expect", "text", "heard", "outcome"), [*map(fields, lines("outcomes.txt"))]
)
def test_the_sentence_tells_the_outcomes_apart(language, expect, text, heard, outcome):
    assert judge(expect, heard, language, text=text).outcome == outcome
