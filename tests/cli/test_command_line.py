import json
import shlex
import subprocess
import sys
import time

import pytest

from arnum_tts import load_run

HEAVY = {"torch", "transformers", "datasets", "pandas", "ctranslate2", "scipy"}


@pytest.mark.parametrize(
    "code",
    [
        "import arnum_tts.cli",
        "import arnum_tts; arnum_tts.judge('5', 'خمسة'); arnum_tts.verbalize('5')",
        "import arnum_tts; arnum_tts.score('heard.csv')",
    ],
)
def test_text_work_imports_nothing_heavy(here, code):
    (here / "heard.csv").write_text("expect,heard\n5,خمسة")
    command = [sys.executable, "-c", f"{code}; import sys; print(*sys.modules)"]
    assert not HEAVY & set(subprocess.check_output(command, text=True).split())


def test_the_main_job_tells_the_truth_about_espeak(cli, here):
    done = cli("run", "--limit", 3)
    assert done.status == 0
    assert "says most of its numbers, but Whisper cannot write them down" in " ".join(
        done.out.split()
    )
    assert "Listening" in done.err
    made = load_run(next(here.glob("runs/*")))
    assert made.signature in done.out
    assert len(made.results) == 9
    assert all(row.heard for row in made.results)

    again = cli("score", made.path.relative_to(here))
    assert (again.status, again.out, len(list(here.glob("runs/*")))) == (0, done.out, 1)

    second = cli("score", made.path, "--listener", "tiny", "--no-cross-check")
    assert "Rows that moved" in second.out
    assert load_run(made.path) == made
    assert "whisper-tiny" in load_run(f"{made.path}-tiny").signature


def test_a_killed_run_resumes(cli, here):
    (here / "tts.sh").write_text('echo x >> calls; sleep 0.1; exec espeak-ng -v ar -w "$1" --stdin')
    command = shlex.join(["sh", "tts.sh", "{out}"])
    arguments = ["run", "--command", command, "--limit", "4", "--synth-only", "--out", "out"]
    with subprocess.Popen([sys.executable, "-m", "arnum_tts", *arguments]) as process:
        while len(list(here.glob("out/audio/*.wav"))) < 3 and process.poll() is None:
            time.sleep(0.02)
        process.kill()
    assert cli(*arguments).status == 0
    assert len(list(here.glob("out/audio/*"))) == 12
    assert len((here / "calls").read_text().split()) <= 13


def test_own_sentences_through_a_python_function(cli, here):
    (here / "my_voice.py").write_text("def speak(text):\n    return [0.1, -0.1] * 4000, 8000")
    (here / "mine.jsonl").write_text(json.dumps({"id": "../../up", "text": "وصل 5", "expect": 5}))
    done = cli("run", "--engine", "my_voice:speak", "--set", "mine.jsonl", "--synth-only")
    assert done.status == 0
    [clip] = here.rglob("*.wav")
    assert clip.parent == here / "runs/speak-custom/audio"


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        (["run", "--set", "nowhere.csv"], "neither a file nor a set"),
        (["run", "--frontend", "magic"], "unknown front end"),
        (["run", "--limit", "0"], "1 or more"),
        (["run", "--command", "false", "--limit", "1"], "no clip for any of the 3"),
        (["score", "nowhere"], "no file or folder"),
        (["rescore", "."], "not a run folder"),
    ],
)
def test_errors_are_one_plain_message(cli, arguments, message):
    done = cli(*arguments)
    assert (done.status, done.out) == (1, "")
    assert message in done.err.splitlines()[-1]
