"""Piper, Kokoro, macOS `say`, and engines from other packages."""

import json
import os
import sys

import pytest

from arnum_tts.engines import kokoro, piper
from arnum_tts.engines.base import EngineConfig
from arnum_tts.engines.registry import make_engine
from arnum_tts.errors import ArnumError, InputError
from arnum_tts.listening.audio import RATE, decode, speech_in

SAY = """
import sys
if sys.argv[1:] == ["-v", "?"]:
    print("Bad News            en_US    # Hello!\\nMajed               ar_001   # Marhaban")
    print("Majed (Enhanced)    ar_001   # Marhaban")
    sys.exit()
_, voice, _, out, *rest = sys.argv[1:]
assert rest == ["--file-format=WAVE", "--data-format=LEI16@22050", "-f", "-"]
open(out, "wb").write(voice.encode() + b":" + sys.stdin.buffer.read())
"""


def test_piper_speaks_and_the_seed_decides_its_noise():
    engine = make_engine("piper", EngineConfig("en_US-ljspeech-medium"))
    first, other, again = (engine.speak("47", "ar", seed) for seed in (1, 2, 1))
    assert first == again != other
    assert len(speech_in(decode(first))) > RATE / 2


def test_piper_reads_without_weights(tmp_path):
    config = json.loads(piper._file_of("en_US-ljspeech-medium", ".json").read_bytes())
    (tmp_path / "ur.onnx.json").write_text(json.dumps({**config, "espeak": {"voice": "ur"}}))
    engine = make_engine("piper", EngineConfig(str(tmp_path / "ur.onnx")))
    assert engine.read("۴۷", "ur").tokens == 0 < engine.read("47", "ur").tokens
    assert engine.read("[[ab]]", "ur").seen != "ab"
    with pytest.raises(InputError, match="no Piper voice file"):
        dict(engine.settings)


def test_kokoro_reads_without_a_voice_or_weights(monkeypatch):
    monkeypatch.setattr(kokoro, "_session", None)
    engine = make_engine("kokoro", EngineConfig("no_such_voice"))
    assert engine.read("۴۷", "ur").tokens == 0 < engine.read("٤٧", "ar").tokens


@pytest.fixture
def say(tmp_path, monkeypatch):
    """A stand-in that takes the arguments of say(1), and writes down what it was given."""
    (tmp_path / "say").write_text(f"#!{sys.executable} -IS{SAY}")
    (tmp_path / "say").chmod(0o755)
    monkeypatch.setenv("PATH", str(tmp_path), prepend=os.pathsep)
    return lambda voice=None: make_engine("say", EngineConfig(voice))


def test_say_gets_the_text_as_text(say):
    assert say().speak("-o ٤٧ [[slnc 9]]", "ar", 0).decode() == "Majed:-o ٤٧ [ [slnc 9]]"
    assert say("Majed (Enhanced)").speak("47", "ar", 0) == b"Majed (Enhanced):47"


def test_say_never_falls_back_on_another_voice(say):
    with pytest.raises(InputError, match=r"no voice 'Maged'.* Majed, Majed \(Enhanced\)\."):
        say("Maged")
    with pytest.raises(InputError, match="does not speak ur"):
        say().speak("47", "ur", 0)


def test_another_package_adds_an_engine_through_an_entry_point(tmp_path, monkeypatch):
    (tmp_path / "acme_tts.py").write_text(
        "class Acme:\n"
        "    def __init__(self, given): self.settings = {'name': 'acme', **given.read(pace='1')}\n"
        "    def speak(self, text, language, seed): return text.encode()\n"
    )
    (info := tmp_path / "acme-1.dist-info").mkdir()
    (info / "METADATA").write_text("Name: acme\nVersion: 1\n")
    (info / "entry_points.txt").write_text(
        "[arnum_tts.engines]\nacme = acme_tts:Acme\nbroken = acme_tts:Gone\nodd = builtins:str\n"
    )
    monkeypatch.syspath_prepend(tmp_path)
    engine = make_engine("acme", EngineConfig(options={"pace": "2"}))
    assert (engine.settings["pace"], engine.speak("47", "ar", 0)) == ("2", b"47")
    for name, message in (
        ("broken", "cannot import"),
        ("odd", "no engine"),
        ("acne", "acme, broken"),
    ):
        with pytest.raises(ArnumError, match=message):
            make_engine(name, EngineConfig())
