import hashlib
import json
from pathlib import Path
from types import SimpleNamespace

import numpy as np
import pytest

from arnum_tts import verbalize
from arnum_tts.corpus import pipeline
from arnum_tts.corpus.settings import Settings
from arnum_tts.listening.sources import wav_bytes

TEXTS = {
    "plain": "ذهبت إلى السوق في الصباح الباكر واشتريت الخبز والفاكهة ثم رجعت إلى البيت مع أصدقائي",
    "digits": "في مكتبة المدينة 674 كتابا عن تاريخ العلوم والفنون يقرؤها الطلاب في كل يوم",
    "year": "افتتحت الجامعة أبوابها للطلاب في عام 1999 وما زالت تستقبلهم من جميع أنحاء البلاد",
}


@pytest.fixture(scope="session")
def clips(speak):
    """The texts, their audio by espeak-ng, and what a perfect listener hears in each."""
    audio = {name: speak(verbalize(text)) for name, text in TEXTS.items()}
    heard = {hashlib.sha256(audio[n]).digest(): verbalize(text) for n, text in TEXTS.items()}
    return SimpleNamespace(texts=TEXTS, audio=audio, heard=heard)


@pytest.fixture
def listener(scripted, clips):
    """Keeps what it was asked in `.asked`."""
    asked, heard = [], clips.heard

    def script(request):
        audio = request.audio
        asked.append(audio)
        content = audio if isinstance(audio, bytes) else audio.read_bytes()
        return heard.get(hashlib.sha256(content).digest(), "كلام")

    stand_in = scripted(script)
    stand_in.asked = asked
    return stand_in


@pytest.fixture
def ljspeech(here):
    """Writes a corpus from `{id: (audio, text)}`."""

    def write(rows, name="corpus"):
        (here / name / "wavs").mkdir(parents=True)
        for clip, (audio, _) in rows.items():
            if audio is not None:
                (here / name / "wavs" / f"{clip}.wav").write_bytes(audio)
        lines = [f"{clip}|{text}\n" for clip, (_, text) in rows.items()]
        (here / name / "metadata.csv").write_text("".join(lines), encoding="utf-8")
        return Path(name)

    return write


@pytest.fixture
def sound(ljspeech, clips):
    return ljspeech({name: (clips.audio[name], text) for name, text in TEXTS.items()})


@pytest.fixture
def planted(ljspeech, clips, speak):
    """The sound clips, and one for each fault, named after its reason."""
    audio, hiss = clips.audio, np.random.default_rng(0).normal(0, 0.05, 80_000)
    return ljspeech(
        {name: (audio[name], text) for name, text in TEXTS.items()}
        | {
            "no_speech": (wav_bytes(np.zeros(80_000), 16_000), TEXTS["plain"]),
            "no_speech-hiss": (wav_bytes(hiss, 16_000), TEXTS["plain"]),
            "wrong_transcript": (audio["plain"], TEXTS["year"]),
            "wrong_number": (audio["digits"], TEXTS["digits"].replace("674", "675")),
            "corrupt": (b"RIFF" + bytes(range(200)), TEXTS["plain"]),
            "corrupt-empty": (b"", TEXTS["plain"]),
            "missing": (None, TEXTS["plain"]),
            "no_text": (audio["plain"], "..."),
            "long_text": (audio["plain"], "كلمة " * 1_100),
            "too_short": (speak("كلام"), "كلام"),
        }
    )


@pytest.fixture
def audit(here, listener):
    """Audits with the stand-in listener, and adds the rows of `clips.jsonl` by id as `.clips`."""

    def run(corpus, settings=None, **options):
        options = {"listener": listener, "speaker_model": "none", **options}
        path, summary = pipeline.audit(corpus, Settings(**settings or {}), **options)
        rows = map(json.loads, (path / "clips.jsonl").read_bytes().splitlines())
        return SimpleNamespace(path=path, summary=summary, clips={row["id"]: row for row in rows})

    return run


@pytest.fixture(scope="session")
def contents():
    """Every file of a folder, less hidden ones and the journal."""
    return lambda folder: {
        path.relative_to(folder): path.read_bytes()
        for path in folder.rglob("[!.]*")
        if path.is_file() and path.suffix != ".sqlite"
    }
