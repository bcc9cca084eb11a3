import json

import pytest

from arnum_tts import ArnumError, InputError, load_run
from arnum_tts.diagnosis.pipeline import diagnose
from arnum_tts.diagnosis.records import Diagnosis


def test_espeaks_urdu_voice_says_nothing_for_urdu_digits(cli, here):
    ended = cli("diagnose", "--set", "ur", "--limit", 4, "--synth-only", "--out", "out")
    assert "silently deleted: ۰ ۱ ۲ ۳ ۴ ۵ ۶ ۷ ۸ ۹" in ended.out
    assert "arabic_indic: deleted before synthesis (4 of 4 sentences)" in ended.out
    native = json.loads((here / "out/diagnosis.json").read_bytes())["forms"]["arabic_indic"]
    added = {name: trial["seconds_added"]["mean"] for name, trial in native["trials"].items()}
    assert added["none"] < added["fold"] / 3
    assert (native["fix"], native["proved"]) == ("fold", False)


def test_without_a_text_check_the_audio_alone_shows_that_silence(cli):
    line = "espeak-ng -b 1 -v ur -w {out} --stdin"
    ended = cli("diagnose", "--command", line, "--set", "ur", "--limit", 6, "--synth-only")
    assert "arabic_indic: reaches the engine but is not spoken" in ended.out
    assert "western: no fault found so far" in ended.out


def test_the_text_check_makes_no_audio_and_recommends_nothing(here):
    found = diagnose("espeak", set="ur", limit=2, text_only=True)
    assert (found.forms["arabic_indic"].finding, found.fix) == ("deleted", None)
    assert [path.name for path in found.path.glob("[!.]*")] == ["diagnosis.json"]


def test_the_folder_holds_the_record_and_a_run_for_each_front_end(examine, voice):
    found = examine(engine := voice(str), limit=2)
    stored = Diagnosis.model_validate_json((found.path / "diagnosis.json").read_bytes())
    assert (stored.forms, stored.utterances) == (found.forms, found.utterances)
    assert load_run(found.path / "spell").info.setup.frontend == "spell"
    first = found.utterances[0]
    assert engine.said[(found.path / first.audio).read_bytes()] == first.text
    assert "2026" not in engine.said[(found.path / first.control_audio).read_bytes()]
    assert len(engine.calls) == len(set(engine.calls))


def test_a_large_set_is_cut_to_30_sentences(here, voice):
    assert diagnose(voice(str), set="ur", synth_only=True).sentences == 30


def test_a_users_file_is_completed_with_the_forms_it_lacks(examine, voice, here):
    rows = ["دفعت ٣٫٥ دينار [red],3.5", "وصل سبعون ضيفا,70", "47,47", "لا رقم هنا,5"]
    (here / "mine.csv").write_text("\n".join(["text,expect", *rows]), encoding="utf-8")
    found = examine(voice(str), set="mine.csv")
    texts = [one.text for one in found.utterances if one.frontend == "none"]
    assert texts[:3] == ["دفعت 3.5 دينار [red]", "وصل 70 ضيفا", "47"]
    assert texts[3:6] == ["دفعت ٣٫٥ دينار [red]", "وصل ٧٠ ضيفا", "٤٧"]
    assert not any(map(str.isdecimal, "".join(texts[6:])))
    assert [form.finding for form in found.forms.values()] == ["fine"] * 3


def test_a_stopped_diagnosis_resumes_and_a_finished_one_is_kept(examine, voice):
    def stops(text):
        if len(engine.calls) == 4:
            raise ArnumError("quota")
        return text

    engine = voice(stops)
    with pytest.raises(ArnumError, match="quota"):
        examine(engine, limit=2)
    found = examine(engine, limit=2)
    assert len(engine.calls) == len(set(engine.calls)) + 1
    with pytest.raises(InputError, match="holds a diagnosis"):
        examine(engine, limit=1, out=found.path)
    assert examine(engine, limit=1, out=found.path, overwrite=True).sentences == 1


def test_a_folder_of_other_clips_is_never_cleared(examine, voice, here):
    (here / "mine/clips").mkdir(parents=True)
    (here / "mine/clips/a.wav").write_text("precious")
    with pytest.raises(InputError, match="is not a diagnosis"):
        examine(voice(str), out="mine", overwrite=True)
    assert (here / "mine/clips/a.wav").read_text() == "precious"


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        (["--command", "true", "--text-only"], "name its --tokenizer"),
        (["--command", "false", "--synth-only", "--limit", 1], "no sound for any text"),
        (["--tokenizer", "x", "--synth-only"], "name its --engine"),
        (["--limit", 0], "limit must be"),
    ],
)
def test_what_cannot_be_diagnosed_is_explained(cli, arguments, message):
    ended = cli("diagnose", *arguments)
    assert ended.status == 1 and message in ended.err
