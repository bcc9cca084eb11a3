"""The original benchmark's transcripts, and other projects' test phrases."""

import json
from collections import Counter

import pytest

from arnum_tts.numerals import near_misses
from arnum_tts.scoring.verdict import judge

FORMS = ("western", "arabic_indic", "spelled")


def rows(path):
    return [json.loads(line) for line in path.read_text(encoding="utf-8").splitlines()]


def verdicts(shared, engine, columns=("category", "text")):
    for row in rows(shared / "upstream" / f"results_{engine}.jsonl"):
        yield row, judge(row["expect"], row["heard"], **{name: row[name] for name in columns})


@pytest.mark.parametrize("columns", [(), ("category",), ("text",), ("category", "text")])
@pytest.mark.parametrize("engine", ["fish", "apple", "artst"])
def test_only_the_ruled_rows_differ_from_the_original_scorer(shared, engine, columns):
    rulings = {
        (row["id"], row["form"]): row["ruling"]
        for row in rows(shared / "upstream" / "rulings.jsonl")
        if row["engine"] == engine
    }
    for row, verdict in verdicts(shared, engine, columns):
        ruling = rulings.get((row["id"], row["form"]))
        if ruling != "either":
            assert verdict.recovered == (row["recovered"] or ruling == "recovered"), row


@pytest.mark.parametrize(
    ("engine", "cells"), [("fish", [11, 1, 13]), ("apple", [15, 15, 14]), ("artst", [0, 0, 6])]
)
def test_the_cells_are_those_of_the_changelog(shared, engine, cells):
    found = Counter(row["form"] for row, verdict in verdicts(shared, engine) if verdict.recovered)
    assert [found[form] for form in FORMS] == cells


@pytest.mark.parametrize(
    ("engine", "forms", "outcome"),
    [("artst", FORMS[:2], "dropped"), ("fish", FORMS[1:2], "garbled")],
)
def test_each_engine_mostly_fails_in_its_own_way(shared, engine, forms, outcome):
    outcomes = [
        verdict.outcome for row, verdict in verdicts(shared, engine) if row["form"] in forms
    ]
    assert outcomes.count(outcome) > len(outcomes) / 2


@pytest.mark.parametrize("language", ["ar", "ur"])
def test_public_phrases_are_found_and_their_near_misses_are_not(shared, language):
    found, accepted = [], []
    for row in rows(shared / "cases" / "outside.jsonl"):
        if row["language"] == language:
            case = row["heard"], language, row["category"]
            found.append(judge(row["expect"], *case).recovered)
            misses = near_misses(row["expect"], row["category"])
            accepted += [judge(miss, *case).recovered for miss in misses]
    assert sum(found) / len(found) >= 0.97
    assert sum(accepted) / len(accepted) <= 0.01
