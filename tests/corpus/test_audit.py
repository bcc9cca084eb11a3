import json
import signal
import subprocess
import sys
from pathlib import Path

import pytest

from arnum_tts.corpus import pipeline
from arnum_tts.errors import ArnumError, InputError

KILLED_ON_THE_THIRD_CLIP = """
import os, signal
from arnum_tts import verbalize
from arnum_tts.corpus import pipeline
from arnum_tts.listening.requests import Hearing, Transcript

texts = dict(line.strip().split("|") for line in open("corpus/metadata.csv", encoding="utf-8"))

class Doomed:
    signature = "scripted"
    def hear(self, requests):
        if requests[0].audio.stem == "year":
            os.kill(os.getpid(), signal.SIGKILL)
        yield 0, Hearing(Transcript(verbalize(texts[requests[0].audio.stem])))

pipeline._CLIPS_A_CHUNK = 1
pipeline.audit("corpus", listener=Doomed(), speaker_model="none")
"""


def test_each_planted_fault_is_found_and_the_sound_clips_are_kept(audit, planted, clips, contents):
    before = contents(planted)
    found = audit(planted)
    for name, row in found.clips.items():
        assert row["reason"] == (None if name in clips.texts else name.partition("-")[0]), row
        assert row["kept"] == (name in clips.texts)
    assert len(found.clips) == found.summary.total.clips == 13
    assert found.clips["digits"]["cer"] == 0
    assert found.clips["no_speech"]["speech_seconds"] == 0
    assert 4 < found.clips["plain"]["speech_seconds"] <= found.clips["plain"]["seconds"]
    assert contents(planted) == before
    lines = before[Path("metadata.csv")].splitlines(keepends=True)
    assert (found.path / "kept/metadata.csv").read_bytes() == b"".join(lines[:3])
    assert list(audit(found.path / "kept.jsonl").clips) == list(clips.texts)


def test_a_wrong_digit_is_rejected_whatever_the_cer(audit, planted):
    row = audit(planted, {"max_cer": 1}).clips["wrong_number"]
    assert row["reasons"] == {"wrong_number": "the text has 675, but 674 was heard"}


def test_a_killed_audit_goes_on_where_it_stopped(audit, sound, listener, contents):
    killed = subprocess.run([sys.executable, "-c", KILLED_ON_THE_THIRD_CLIP], check=False)
    assert killed.returncode == -signal.SIGKILL
    resumed = audit(sound)
    assert [path.stem for path in listener.asked] == ["year"]
    assert contents(resumed.path) == contents(audit(sound, out="whole").path)


def test_no_verdict_is_stale(audit, sound, listener, clips, scripted):
    assert audit(sound).summary.total.kept_clips == 3
    listener.asked.clear()
    assert audit(sound, {"min_seconds": 60}).summary.total.kept_clips == 0
    manifest = sound / "metadata.csv"
    manifest.write_bytes(manifest.read_bytes().replace(b"1999", b"1998"))
    (sound / "wavs/plain.wav").write_bytes(clips.audio["digits"])
    reasons = [row["reason"] for row in audit(sound).clips.values()]
    assert reasons == ["wrong_transcript", None, "wrong_number"]
    assert not listener.asked
    assert audit(sound, listener=scripted(lambda _: "لا", "other")).summary.total.kept_clips == 0
    audit(sound, language="ur")
    assert len(listener.asked) == 3


def test_a_clip_that_changes_while_it_is_heard_is_not_filed(audit, sound, scripted):
    def meddle(request):
        request.audio.write_bytes(b"other")
        return "كلام"

    with pytest.raises(ArnumError, match=r"plain\.wav: it changed during the audit"):
        audit(sound, listener=scripted(meddle))


def test_the_output_never_lands_on_other_files(audit, sound, ljspeech, clips, here, monkeypatch):
    other = ljspeech({"one": (clips.audio["plain"], clips.texts["plain"])}, "deeper/corpus")
    first = audit(sound).path
    for corpus, out, cause in (
        (sound, sound / "audit", "is in the corpus"),
        (first / "kept.jsonl", first, "holds the corpus"),
        (sound, other, "is not an audit"),
        (other, first, "another corpus"),
    ):
        with pytest.raises(InputError, match=cause):
            audit(corpus, out=out)
    assert audit(other).path == Path("audits/corpus-2")
    assert list(audit(other, out=first, overwrite=True).clips) == ["one"]
    monkeypatch.chdir(other)
    assert audit("metadata.csv").path == Path("audits/corpus")
    whole = audit(".")
    assert (whole.path, whole.summary.total.clips) == (here / "deeper/audits/corpus", 1)


def test_the_command_says_what_it_found_and_what_it_did_not_check(
    cli, planted, listener, monkeypatch
):
    monkeypatch.setattr(pipeline, "Listener", lambda *_, **__: listener)
    done = cli("audit", planted, "--language", "ar", "--out", "out", "--speaker-model", "none")
    assert done.status == 0
    assert "Kept 3 of 13 clips" in done.out
    assert "no clip contains ٠ to ٩, so a model trained on this cannot learn to read" in done.out
    assert "the speaker stage did not run" in done.out
    summary = json.loads(Path("out/summary.json").read_bytes())
    assert summary["by_reason"]["corrupt"]["clips"] == 2


@pytest.mark.parametrize(
    ("option", "value"),
    [("--max-cer", "8"), ("--max-cer", "nan"), ("--sample", "-1"), ("--workers", "2")],
)
def test_a_bad_option_is_named(cli, option, value):
    done = cli("audit", ".", option, value)
    assert done.status == 1
    assert f"{option} must be" in done.err
