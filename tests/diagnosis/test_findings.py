import json
import random
import re

import pytest

from arnum_tts import load_set
from arnum_tts.engines.base import Reading

NATIVE = "[٠-٩][٠-٩.:]*"
ANY = r"\d[\d.:]*"
BABBLE = "شبرقطف مزلجحت"


def replacing(pattern, replacement):
    return lambda text: re.sub(pattern, replacement, text)


def verdicts(found):
    return [(form.finding, form.fix) for form in found.forms.values()]


FINE = ("fine", None)


@pytest.mark.parametrize(
    ("says", "western", "native"),
    [
        (str, FINE, FINE),
        (replacing(NATIVE, ""), FINE, ("not_spoken", "fold")),
        (replacing(NATIVE, BABBLE), FINE, ("noise", "fold")),
        (replacing(NATIVE, "98"), FINE, ("misread", "fold")),
        (replacing(ANY, ""), ("not_spoken", "spell"), ("not_spoken", "spell")),
        (replacing(ANY, BABBLE), ("noise", "spell"), ("noise", "spell")),
    ],
)
def test_each_planted_fault_is_named_and_its_least_fix_proved(
    examine, voice, says, western, native
):
    found = examine(voice(says, jitter=0.3), limit=8)
    assert verdicts(found) == [western, native, FINE]
    assert found.fix == native[1]
    assert all(form.proved == bool(form.fix) for form in found.forms.values())


def test_the_measures_are_those_of_the_planted_fault(examine, voice):
    found = examine(voice(replacing(NATIVE, "")), limit=6)
    native, western = found.forms["arabic_indic"], found.forms["western"]
    assert (found.baseline.spelled.count, found.baseline.carrier_cer) == (6, 0)
    assert (native.against_spelled.difference, western.against_spelled.difference) == (-1, 0)
    assert native.against_spelled.p_value == native.trials["fold"].gain.p_value == 2 / 2**6
    assert native.trials["none"].seconds_added.interval == (0, 0)
    assert western.trials["none"].seconds_added.interval[0] > 0.5
    assert "reaches the engine" in native.summary


def test_a_few_sentences_give_a_fix_but_no_proof(examine, voice):
    native = examine(voice(replacing(NATIVE, BABBLE)), limit=3).forms["arabic_indic"]
    assert (native.finding, native.fix, native.proved) == ("noise", "fold", False)
    assert "not yet proved" in native.advice


def test_a_front_end_that_only_trades_one_fault_for_another_is_not_recommended(examine, voice):
    engine = voice(lambda text: re.sub("[0-9][0-9.:]*", BABBLE, re.sub(NATIVE, "", text)))
    assert verdicts(examine(engine, limit=6))[1] == ("not_spoken", "spell")


def test_noise_that_a_poor_listener_mostly_cannot_judge_is_no_fix(examine, voice):
    engine = voice(lambda text: re.sub("[0-9][0-9.:]*", BABBLE, re.sub(NATIVE, "", text)))
    found = examine(engine, hears=lambda said, _: said if "عام" in said else "شكراً", limit=6)
    assert found.forms["arabic_indic"].fix == "spell"


def test_a_poor_listener_is_not_taken_for_a_numeral_fault(examine, voice):
    def mishears_half(said, question):
        start, end = question.span
        lost = random.Random(said).random() < 0.5
        return question.text[:start] + BABBLE + question.text[end:] if lost else said

    found = examine(voice(str), hears=mishears_half)
    assert verdicts(found) == [("not_understood", None)] * 3


def test_silence_is_found_even_when_the_voice_is_not_understood(examine, voice):
    found = examine(voice(replacing(NATIVE, "")), hears=lambda *_: "شكراً", limit=6)
    assert verdicts(found) == [
        ("not_understood", None),
        ("not_spoken", "fold"),
        ("not_understood", None),
    ]
    assert not found.forms["arabic_indic"].proved


def test_the_cross_check_speaks_where_whisper_cannot(examine, voice):
    found = examine(
        voice(replacing(NATIVE, "98")),
        hears=lambda *_: "شكراً",
        checks=lambda said, question: (False, "98") if "98" in said else (True,),
        limit=6,
    )
    western, native, _ = found.forms.values()
    assert (western.finding, western.fix) == ("not_understood", None)
    assert "most numbers are said" in western.advice
    assert (native.finding, native.fix, native.proved) == ("misread", "fold", True)


def test_an_engine_that_fails_on_a_form_is_not_called_silent(examine, voice):
    def fails(text):
        if re.search(NATIVE, text):
            raise KeyError("٢")
        return text

    native = examine(voice(fails), limit=6).forms["arabic_indic"]
    assert (native.finding, native.fix) == ("no_audio", "fold")
    assert "KeyError" in " ".join(native.evidence)


@pytest.mark.parametrize(
    ("name", "findings"),
    [
        ("artst", ["not_spoken", "deleted", "not_understood"]),
        ("fish", ["fine", "noise", "fine"]),
        ("apple", ["fine", "fine", "fine"]),
    ],
)
def test_published_transcripts(examine, voice, shared, name, findings):
    """The transcripts are real. The lengths and ArTST's vocabulary follow the published account."""
    path = shared / f"upstream/results_{name}.jsonl"
    heard = {row["text"]: row["heard"] for row in map(json.loads, path.open(encoding="utf-8"))}
    engine = voice(replacing(ANY, "") if name == "artst" else str, jitter=0.3)
    if name == "artst":
        engine.read = lambda text, language: Reading(re.sub("[٠-٩]", "", text), len(text))
    sentences = load_set(shared / "upstream/sentences.jsonl")
    found = examine(engine, hears=lambda said, question: heard[question.text], set=sentences)
    assert [form.finding for form in found.forms.values()] == findings
