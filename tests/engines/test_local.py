import random
import shlex
import sys
import time

import numpy as np
import pytest

from arnum_tts.engines import espeak
from arnum_tts.engines.base import EngineConfig
from arnum_tts.engines.registry import make_engine
from arnum_tts.errors import ArnumError, ClipError
from arnum_tts.listening.audio import decode

AWKWARD = "-5 $(touch pwned) `id`; {out} {seed} 'a' \"b\" \\1 ٤٧"


def python(code, *arguments, timeout=20):
    line = shlex.join([sys.executable, "-c", f"import sys, os, time; {code}", *arguments])
    return make_engine("command", EngineConfig("v", timeout, {"command": line}))


@pytest.mark.parametrize(
    ("code", "arguments"),
    [
        ("print(sys.argv[1].strip(), end='')", ["{text}"]),
        ("print(sys.stdin.read(), end='')", []),
        ("os.rename(*sys.argv[1:])", ["{text_file}", "{out}"]),
    ],
)
def test_a_command_gets_the_text_as_text(here, code, arguments):
    assert python(code, *arguments).speak(AWKWARD, "ar", 1).decode() == AWKWARD
    assert not list(here.iterdir())


def test_a_command_gets_language_voice_and_seed_but_no_text_that_looks_like_an_option():
    engine = python("print(sys.argv[1:])", "{text}", "--as={language}/{voice}", "{seed}")
    assert engine.speak("-5", "ur", 7).strip() == b"[' -5', '--as=ur/v', '7']"


@pytest.mark.parametrize(
    ("code", "reason"),
    [("sys.exit('no voice')", "exit status 1: no voice"), ("pass", "wrote no file")],
)
def test_a_failing_command_gives_its_reason(code, reason):
    with pytest.raises(ClipError, match=reason):
        python(code, "{out}").speak("x", "ar", 0)


def test_a_time_out_ends_the_command_and_its_children(here):
    engine = python("os.fork(); time.sleep(1); open('alive', 'w')", timeout=0.3)
    with pytest.raises(ClipError, match=r"timed out after 0\.3 s"):
        engine.speak("x", "ar", 0)
    time.sleep(1.2)
    assert not (here / "alive").exists()


def test_keys_stay_out_of_settings_and_errors(monkeypatch):
    monkeypatch.setenv("MY_API_KEY", "sk-from-the-environment")
    engine = python("sys.exit(os.environ['MY_API_KEY'])", "--key=sk-on-the-command-line")
    with pytest.raises(ClipError) as failure:
        engine.speak("x", "ar", 0)
    assert "sk-" not in str(failure.value) + str(engine.settings)


def test_a_new_checkpoint_is_a_new_engine(here):
    (here / "model.pt").write_text("first")
    before = python("pass", "--model=model.pt").settings
    assert python("pass", "--model=model.pt").settings == before
    (here / "model.pt").write_text("second")
    assert python("pass", "--model=model.pt").settings != before


def test_a_function_is_seeded_and_gets_only_what_it_names():
    def noise(text, language):
        return np.random.rand(800) * random.random() * len(language) / 4, 8000

    engine = make_engine(noise, EngineConfig())
    assert engine.speak("x", "ar", 1) == engine.speak("x", "ar", 1) != engine.speak("x", "ar", 2)


def test_a_function_that_hangs_times_out():
    with pytest.raises(ClipError, match="timed out"):
        make_engine(lambda text: time.sleep(2), EngineConfig(timeout=0.1)).speak("x", "ar", 0)


def test_functions_of_one_name_are_told_apart():
    def voiced(pitch):
        return lambda text: pitch

    functions = [lambda text: b"a", lambda text: text.encode(), voiced(1), voiced(2)]
    assert len({str(make_engine(f, EngineConfig()).settings) for f in functions}) == 4


def test_espeak_reads_options_and_brackets_as_text(speak):
    assert len(decode(speak("--version")).samples) > 4000
    assert espeak.phonemes("[[sIks]]", "en") != espeak.phonemes("six", "en")


@pytest.mark.parametrize(
    ("name", "options", "message"),
    [
        ("nonesuch", {}, "unknown engine"),
        ("espeak", {"sped": "2"}, "no option 'sped'"),
        ("command", {}, "needs one"),
        ("command", {"command": "no-such-program"}, "cannot find the program"),
        ("no_module:speak", {}, "cannot import"),
        ("kokoro", {"voices": "nowhere"}, "no Kokoro voice file"),
    ],
)
def test_an_engine_that_cannot_work_is_refused_at_once(name, options, message):
    with pytest.raises(ArnumError, match=message):
        make_engine(name, EngineConfig(options=options))
