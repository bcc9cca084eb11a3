"""Real audio through real Whisper."""

import numpy as np
import pytest
from rapidfuzz import fuzz

from arnum_tts import ArnumError
from arnum_tts.listening import models
from arnum_tts.listening.audio import RATE, decode
from arnum_tts.listening.listener import Listener
from arnum_tts.listening.requests import Question, Request
from arnum_tts.listening.sources import wav_bytes


def hear(listener, requests, journal=None):
    answers = dict(listener.hear(requests, journal))
    return [answers[index] for index in range(len(requests))]


def test_a_transcript_does_not_depend_on_order_or_neighbours(speak):
    listener = Listener(cache=False)
    requests = [Request(speak(f"وصل {number} زائراً"), "ar") for number in (20, 30, 40, 50)]
    together = hear(listener, requests)
    assert all(hearing.transcript.text for hearing in together)
    assert hear(listener, requests[::-1])[::-1] == together
    assert hear(listener, requests[:1]) == together[:1]


def test_answers_are_cached_by_content_language_and_listener(speak, small, tmp_path, monkeypatch):
    clip = speak("وصل 12 زائراً")
    question = Question("وصل 12 زائراً", (4, 6), "12", "count")
    first = hear(small, [Request(clip, "ar", question)])
    (tmp_path / "renamed.wav").write_bytes(clip)
    monkeypatch.setattr(models, "converted", lambda source: pytest.fail("not cached"))
    assert hear(Listener(), [Request(tmp_path / "renamed.wav", "ar", question)]) == first
    for listener, language in [
        (Listener(), "ur"),
        (Listener("medium"), "ar"),
        (Listener(cache=False), "ar"),
    ]:
        with pytest.raises(pytest.fail.Exception, match="not cached"):
            hear(listener, [Request(clip, language)])


def test_without_the_cache_a_journal_keeps_finished_work(speak, tmp_path, monkeypatch):
    requests = [Request(speak("وصل 13 زائراً"), "ar")]
    first = hear(Listener(cache=False), requests, tmp_path)
    monkeypatch.setattr(models, "converted", lambda source: pytest.fail("heard twice"))
    assert hear(Listener(cache=False), requests, tmp_path) == first


def test_a_clip_over_thirty_seconds_is_heard_to_its_end(speak, small):
    texts = (
        "سنیے، ان کی عمریں چوبیس سے ستائیس سال تک ہیں۔",
        "جی، اس نے بھائی کو 585000 روپے بھیجے۔",
    )
    first, last = (decode(speak(text, "ur")).samples for text in texts)
    clip = wav_bytes(np.concatenate([first, np.zeros(40 * RATE), last]), RATE)
    [hearing] = hear(small, [Request(clip, "ur", Question("پچاس", (0, 4), "50", "count"))])
    apart = hear(small, [Request(speak(text, "ur"), "ur") for text in texts])
    assert fuzz.ratio(hearing.transcript.text, " ".join(h.transcript.text for h in apart)) > 80
    assert hearing.check.identified is None


def test_a_fine_tune_loads_from_a_folder_without_a_tokenizer(speak, tmp_path, monkeypatch):
    from transformers import WhisperForConditionalGeneration

    repository, _, revision = models.PRESETS["tiny"].partition("@")
    model = WhisperForConditionalGeneration.from_pretrained(repository, revision=revision)
    model.save_pretrained(tmp_path / "checkpoint")
    monkeypatch.setenv("ARNUM_TTS_CACHE", str(tmp_path / "cache"))
    listener = Listener(str(tmp_path / "checkpoint"))
    question = Question("وصل 12 زائراً", (4, 6), "12", "count")
    [hearing] = hear(listener, [Request(speak(question.text), "ar", question)])
    assert hearing.transcript.text
    assert hearing.check.margin is not None

    (tmp_path / "checkpoint/model.safetensors").write_text("retrained")
    assert Listener(str(tmp_path / "checkpoint")).signature != listener.signature


@pytest.mark.parametrize(
    ("name", "message"), [("smal", "unknown listener"), (".", "no config.json")]
)
def test_a_listener_that_does_not_exist_is_named(here, name, message):
    with pytest.raises(ArnumError, match=message):
        Listener(name)
