"""Every answer in these tests is scripted. None is a rating that a person gave."""

import json
from pathlib import Path

import numpy as np
import pytest

from arnum_tts import run
from arnum_tts.errors import ClipError
from arnum_tts.listening.sources import wav_bytes
from arnum_tts.survey.making import make_survey

SENTENCES = [
    ("count", "674", "استقبل المتحف {} زائراً", "٦٧٤"),
    ("time", "6:30", "يغادر القطار في الساعة {} من المحطة", "٦:٣٠"),
    ("year", "1971", "صدر الإصدار beta في عام {} هنا", "١٩٧١"),
]


def tone(level=0.3, rate=16_000, seconds=0.1):
    return wav_bytes(level * np.sin(np.arange(int(rate * seconds)) * 2_000 / rate), rate)


@pytest.fixture
def make_run(here, scripted):
    """Three sentences in two forms. The stand-in listener gets only the Western digits."""
    rows = [
        {"id": kind, "category": kind, "form": form, "text": text.format(shown), "expect": expect}
        for kind, expect, text, native in SENTENCES
        for form, shown in (("western", expect), ("arabic_indic", native))
    ]
    Path("set.jsonl").write_text("\n".join(map(json.dumps, rows)))

    def hear(request):
        return request.question.text if request.question.expect in request.question.text else "لا"

    def make(name, fails_on=None, **sound):
        def engine(text):
            if fails_on and fails_on in text:
                raise ClipError("timed out")
            return tone(**sound)

        engine.__name__ = engine.__qualname__ = name
        options = {"set": "set.jsonl", "language": "ar", "listener": scripted(hear), "out": name}
        return run(engine, **options)

    return make


@pytest.fixture
def survey(make_run):
    return make_survey(make_run("alpha"), make_run("omega", level=0.01, rate=44_100))


@pytest.fixture
def respond():
    """Writes the file of a rater who types `typed(stimulus)`, and counts the beeps or not."""

    def write(key, rater, typed=lambda s: s.expect, *, attentive=True, stop=None, name=None, **top):
        number = (rater - 1) % len(key.lists) + 1
        answers = []
        for clip in sorted(key.playlist(number), key=lambda clip: clip in key.checks):
            stimulus = key.stimuli.get(clip)
            rating = 4 if stimulus and "alpha" in stimulus.engine else 2
            answers.append(
                {
                    "clip": clip,
                    "typed": typed(stimulus) if stimulus else str(key.checks[clip] * attentive),
                    "naturalness": rating,
                    "intelligibility": rating + 1,
                    "plays": 1,
                }
            )
        code = "bcdfghjklmnpqrstvwxz"[rater]
        response = {"format_version": 1, "survey": key.survey, "session": code, "browser": code}
        response |= {"rater": rater, "list": number, "started": "2027-01-04T10:00:00Z"}
        path = Path("answers", f"{name or rater}.json")
        path.parent.mkdir(exist_ok=True)
        path.write_text(json.dumps(response | {"answers": answers[:stop]} | top))
        return path

    return write
