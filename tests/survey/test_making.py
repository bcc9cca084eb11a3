import json
import wave
from collections import Counter
from pathlib import Path

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from arnum_tts import InputError, load_set, run, score
from arnum_tts.listening.audio import decode
from arnum_tts.listening.sources import wav_bytes
from arnum_tts.survey import sound
from arnum_tts.survey.assignment import deal, number_of
from arnum_tts.survey.making import make_survey
from arnum_tts.survey.records import Stimulus


def stimuli_of(items, engines):
    each = (Stimulus(**dict(item), engine=str(e)) for e in range(engines) for item in items)
    return {str(code): stimulus for code, stimulus in enumerate(each)}


def test_nothing_that_raters_get_names_an_engine_form_text_or_answer(survey):
    paths = sorted(survey.folder.rglob("*"))
    seen = (survey.folder / "index.html").read_text() + " ".join(map(str, paths))
    for s in survey.key.stimuli.values():
        for secret in (s.engine, s.form, s.expect, s.text, json.dumps(s.text)[1:-1], s.file_stem()):
            assert secret not in seen
    assert "alpha" not in seen and "omega" not in seen
    assert [path.name for path in survey.folder.iterdir() if path.is_file()] == ["index.html"]
    assert survey.key_file == Path("survey.key.json")
    assert survey.key_file.stat().st_mode & 0o077 == 0


def test_every_clip_has_one_format_one_level_and_no_tags(survey):
    for code in survey.key.stimuli:
        path = survey.folder / "audio" / f"{code}.wav"
        with wave.open(str(path)) as file:
            assert file.getparams()[:3] == (1, 2, 16_000)
            assert path.stat().st_size == 44 + 2 * file.getnframes()
        spoken = np.trim_zeros(decode(path).samples)
        assert 10 * np.log10(np.mean(spoken**2)) == pytest.approx(sound.LEVEL_DB, abs=1)


def test_a_bright_sound_is_turned_down(here):
    peaks = []
    for hertz in (300, 4_000):
        samples = np.sin(2 * np.pi * hertz * np.arange(8_000) / 16_000) / 2
        (here / "clip.wav").write_bytes(wav_bytes(samples, 16_000))
        peaks.append(decode(sound.evened(here / "clip.wav")).samples.max())
    assert 20 * np.log10(peaks[0] / peaks[1]) == pytest.approx(4, abs=0.3)


def test_pauses_do_not_make_a_clip_louder(here, speak):
    speech = decode(speak("استقبل المتحف 674 زائراً")).samples
    peaks = []
    for samples in (speech, np.pad(speech / 20, 48_000)):
        (here / "clip.wav").write_bytes(wav_bytes(samples, 16_000))
        peaks.append(np.abs(decode(sound.evened(here / "clip.wav")).samples).max())
    assert peaks[0] == pytest.approx(peaks[1], rel=0.06)


@pytest.mark.parametrize("count", sound.BEEP_COUNTS)
def test_a_check_has_its_number_of_beeps_and_its_size_does_not_tell(count):
    loud = np.flatnonzero(np.abs(decode(sound.beeps(count)).samples) > 0.01)
    assert 1 + (np.diff(loud) > 1_600).sum() == count
    assert len(sound.beeps(count)) == len(sound.beeps(2))


@pytest.mark.parametrize("engines", [1, 2, 5])
def test_a_full_design_is_a_latin_square(engines):
    stimuli = stimuli_of(load_set("core").items, engines)
    lists = deal(stimuli, 40, 0)
    assert len(lists) == 3 * engines
    for codes in lists:
        mix = Counter((stimuli[code].engine, stimuli[code].form) for code in codes)
        assert len(codes) == 15 and len(mix) == 3 * engines
        assert max(mix.values()) - min(mix.values()) <= 1


@settings(max_examples=15)
@given(st.integers(1, 3), st.integers(1, 60), st.integers(1, 9), st.integers(0, 99))
def test_each_clip_is_dealt_once_and_no_list_has_a_number_twice(engines, longest, step, seed):
    stimuli = stimuli_of(load_set("ur").items[seed::step][:150], engines)
    lists = deal(stimuli, longest, seed)
    assert sorted(code for codes in lists for code in codes) == sorted(stimuli)
    assert max(map(len, lists)) <= min(longest, min(map(len, lists)) + 1)
    for codes in lists:
        assert len({stimuli[code].expect for code in codes}) == len(codes)


def test_a_design_that_needs_too_many_raters_is_refused():
    with pytest.raises(InputError, match="1,221 raters"):
        deal(stimuli_of(load_set("ar").items, 1), 1, 0)


def test_numbers_that_sound_alike_are_one_number():
    def number(expect, category):
        item = dict(load_set("core").items[0]) | {"expect": expect, "category": category}
        return number_of(Stimulus(**item, engine=""))

    assert number("7", "count") == number("7", "ordinal") == number("7", "phone")
    assert number("14:45", "time") == number("2:45", "time") != number("2:15", "time")


@pytest.mark.parametrize(
    ("options", "cause"),
    [
        (["--key", "survey/audio/../k.json"], "would be uploaded"),
        (["--out", "."], "would be uploaded"),
        (["--out", "alpha"], "is in use"),
        (["--key", "set.jsonl"], "none is replaced"),
        (["--per-rater", "0"], "--per-rater must be"),
        (["--checks", "9"], "--checks must be"),
        (["--language", "ur"], "no sentence in the language"),
        (["./alpha"], "given twice"),
        (["nowhere"], "not a run folder"),
    ],
)
def test_bad_options_write_nothing(cli, make_run, here, options, cause):
    make_run("alpha")
    before = set(here.rglob("*"))
    made = cli("survey", "make", "alpha", *options)
    assert made.status == 1 and cause in made.err
    assert set(here.rglob("*")) == before


def test_a_second_survey_leaves_the_first_and_its_key_alone(cli, survey):
    key = survey.key_file.read_bytes()
    assert "survey-2.key.json" in cli("survey", "make", "alpha", "--limit", "2").out
    assert survey.key_file.read_bytes() == key
    assert len(list(Path("survey-2/audio").iterdir())) == 4 + len(sound.BEEP_COUNTS)
    assert "several keys" in cli("survey", "results", ".").err


def test_the_key_keeps_out_of_a_web_site(make_run, here):
    made = make_run("alpha")
    (here / "site/test").mkdir(parents=True)
    assert make_survey(made, out="site/test").key_file.resolve().parent == here
    assert sorted(path.name for path in (here / "site/test").iterdir()) == ["audio", "index.html"]
    (here / "index.html").touch()
    with pytest.raises(InputError, match="may be published"):
        make_survey(made)


def test_audio_that_is_missing_or_changed_is_an_error_and_never_a_lost_number(make_run):
    made = make_run("alpha")
    clip = made.path / made.results[0].audio
    clip.write_bytes(sound.beeps(2))
    with pytest.raises(InputError, match="has changed"):
        make_survey(made)
    clip.unlink()
    with pytest.raises(InputError, match=f"lacks the clip {clip.stem}"):
        make_survey(made)
    with pytest.raises(InputError, match="holds no audio"):
        make_survey(score("alpha/results.jsonl"))


def test_silent_corrupt_and_absent_clips_of_a_scored_folder_are_lost(make_run, scripted):
    clips = sorted((make_run("alpha").path / "audio").rename("clips").iterdir())
    clips[0].write_bytes(b"not audio")
    clips[1].write_bytes(wav_bytes(np.zeros(800), 16_000))
    clips[2].unlink()
    made = make_survey(score("clips", set="set.jsonl", language="ar", listener=scripted()))
    faulty = {s.file_stem() for s in made.key.stimuli.values() if s.fault}
    assert faulty == {clip.stem for clip in clips[:3]}
    played = {code for number in (1, 2) for code in made.key.playlist(number)}
    assert all((made.folder / "audio" / f"{code}.wav").is_file() for code in played)


def test_a_run_of_silence_makes_no_survey(here):
    made = run(lambda text: wav_bytes(np.zeros(800), 16_000), limit=1, synth_only=True)
    with pytest.raises(InputError, match=r"no clip can be played|holds no audio"):
        make_survey(made)
    assert [path.name for path in here.iterdir()] == ["runs"]
