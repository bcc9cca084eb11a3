import json

import numpy as np
import pytest

from arnum_tts import ArnumError, InputError, load_run, run, score
from arnum_tts.runs.placing import locked


class Voice:
    """espeak-ng, with a record of its calls and a planned fault for some of them."""

    def __init__(self, speak, faults=None, voice="a"):
        self._speak, self.faults, self.calls = speak, faults or {}, []
        self.settings = {"name": "mine", "voice": voice}

    def speak(self, text, language, seed):
        self.calls.append((text, seed))
        fault = self.faults.get(len(self.calls))
        if isinstance(fault, BaseException):
            raise fault
        return self._speak(text) if fault is None else fault


@pytest.fixture
def go(here, scripted):
    return lambda engine, **options: run(engine, **{"limit": 2, "listener": scripted(), **options})


def test_a_run_folder_has_the_documented_layout(go, speak):
    made = go(Voice(speak))
    assert made.path.as_posix() == "runs/mine-a-core-2"
    info = json.loads((made.path / "run.json").read_text())
    assert (info["format_version"], info["signature"]) == (1, made.signature)
    assert info["summary"]["by_form"]["western"]["recovered"]["count"] == 2
    row = json.loads((made.path / "results.jsonl").read_text().splitlines()[0])
    assert list(row)[:5] == ["id", "category", "form", "text", "expect"]
    assert row["audio"] == "audio/year_2026__western.wav"
    assert (made.path / row["audio"]).read_bytes() == speak(row["text"])
    assert (made.path / "report.html").is_file()
    assert load_run(made.path) == made
    assert made.to_pandas().groupby("form").recovered.sum().tolist() == [2, 2, 2]


def test_faults_stay_in_the_denominator_and_are_retried(go, speak, caplog):
    made = go(Voice(speak, {1: RuntimeError("out of memory"), 2: b"", 3: b"<html>503</html>"}))
    assert (made.summary.overall.recovered.count, made.summary.overall.recovered.total) == (3, 6)
    assert [(row.outcome, row.reason[:19]) for row in made.results[:3]] == [
        ("no_audio", "RuntimeError: out o"),
        ("no_audio", "the clip is empty"),
        ("no_audio", "the clip is corrupt"),
    ]
    assert "3 of 6 utterances have no audio" in caplog.text

    again = go(mended := Voice(speak))
    assert (again.path, len(mended.calls), again.summary.overall.recovered.count) == (
        made.path,
        3,
        6,
    )


def test_no_clip_at_all_is_an_error_and_does_not_block_the_folder(go, speak):
    with pytest.raises(ArnumError, match=r"no clip for any of the 6 .* broken"):
        go(Voice(speak, dict.fromkeys(range(7), OSError("broken"))), out="out")
    assert go(Voice(speak, voice="b"), out="out").summary.overall.recovered.count == 6


def test_a_stopped_run_resumes_with_the_same_seeds(go, speak):
    with pytest.raises(KeyboardInterrupt):
        go(first := Voice(speak, {5: KeyboardInterrupt()}))
    go(second := Voice(speak))
    go(whole := Voice(speak), out="whole")
    assert first.calls[:4] + second.calls == whole.calls
    assert len({seed for _, seed in whole.calls}) == 6


@pytest.mark.parametrize(
    ("change", "named"),
    [
        ("voice", "voice"),
        ("limit", "set, text"),
        ("frontend", "frontend"),
        ("listener", "listener"),
    ],
)
def test_a_changed_job_never_reuses_or_replaces_a_run(go, speak, scripted, change, named):
    stored = go(Voice(speak), out="out")
    engine = Voice(speak, voice="b" if change == "voice" else "a")
    changes = {"limit": 1, "frontend": "fold", "listener": scripted(name="other")}
    options = {name: value for name, value in changes.items() if name == change}
    with pytest.raises(InputError, match=f"holds a run with another {named}"):
        go(engine, out="out", **options)
    assert load_run("out") == stored

    replaced = go(engine, out="out", overwrite=True, **options)
    assert len(engine.calls) == len(replaced.results) == len(list(stored.path.glob("audio/*")))


def test_a_finished_run_is_left_alone_by_default(go, speak):
    assert go(Voice(speak)).path != go(Voice(speak)).path


def test_a_function_may_have_been_retrained_so_its_audio_is_not_reused(go, speak):
    def model(text):
        return speak(text)

    go(model, out="out")
    with pytest.raises(InputError, match="no telling whether the function"):
        go(model, out="out")


def test_a_folder_of_other_audio_is_not_taken_over(go, speak, here):
    (here / "mine/audio").mkdir(parents=True)
    (here / "mine/audio/a.wav").write_text("precious")
    with pytest.raises(InputError, match="is not a run"):
        go(Voice(speak), out="mine", overwrite=True)
    assert (here / "mine/audio/a.wav").read_text() == "precious"


def test_two_processes_cannot_write_one_run(go, speak, here):
    with locked(here / "out"), pytest.raises(ArnumError, match="another process"):
        go(Voice(speak), out="out")


def test_synth_only_stops_after_the_audio_and_score_finishes(go, speak, scripted):
    made = go(Voice(speak), synth_only=True, repeats=2)
    assert len(list(made.path.glob("audio/*.wav"))) == 12
    assert not (made.path / "results.jsonl").exists()
    scored = score(made.path, listener=scripted())
    assert (scored.path, scored.summary.overall.recovered.count) == (made.path, 12)


def test_the_front_end_changes_what_is_spoken_but_not_the_item(go, speak):
    made = go(engine := Voice(speak), frontend="spell")
    assert not any(character.isdigit() for text, _ in engine.calls for character in text)
    assert "2026" in made.results[0].text
    assert made.signature.endswith("frontend:spell")


def test_a_second_listener_keeps_the_first_result(go, speak, scripted):
    first = go(Voice(speak, {1: RuntimeError("down")}))
    assert score(first.path, listener=scripted()) == first
    second = score(first.path, listener=scripted(lambda request: "شكراً", "deaf"))
    assert load_run(first.path) == first
    assert second.path.name == f"{first.path.name}-deaf"
    assert second.summary.overall.recovered.count == 0
    assert second.results[0].reason == "RuntimeError: down"
    assert len(list(second.path.glob("audio/*"))) == 5


def test_silence_is_no_audio_and_is_made_again(go, speak, small):
    silent = lambda text: (np.zeros(16000), 16000)  # noqa: E731
    made = go(silent, limit=1, listener=small)
    assert [(row.outcome, row.heard, row.reason) for row in made.results] == [
        ("no_audio", "", "the clip is silent")
    ] * 3


def test_a_newer_or_damaged_run_is_explained(go, speak):
    path = go(Voice(speak)).path
    (path / "results.jsonl").write_text('{"id": "x"}\n')
    with pytest.raises(InputError, match=r"results\.jsonl, line 1: category"):
        load_run(path)
    (path / "run.json").write_text('{"format_version": 99}')
    with pytest.raises(InputError, match="upgrade arnum-tts"):
        load_run(path)
