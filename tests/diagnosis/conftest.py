"""A voice with a chosen fault, and a listener that knows exactly what it said."""

import random
from zlib import crc32

import numpy as np
import pytest

from arnum_tts import verbalize
from arnum_tts.diagnosis.pipeline import diagnose
from arnum_tts.listening.requests import Check, Hearing, Transcript
from arnum_tts.listening.sources import wav_bytes


class Voice:
    """Hums for as long as the words of `says(text)` would take, give or take `jitter` seconds."""

    def __init__(self, says, jitter=0.0):
        self.settings, self.says, self.jitter = {"name": "hum"}, says, jitter
        self.said, self.calls = {}, []

    def speak(self, text, language, seed):
        self.calls.append(text)
        said = self.says(text)
        letters = sum(map(str.isalnum, verbalize(said, language)))
        seconds = letters * 0.08 + random.Random(seed).gauss(0, self.jitter)
        pitch = 0.5 + crc32(said.encode()) / 2**32
        audio = wav_bytes(np.sin(np.arange(int(seconds * 4000)) * pitch) / 2, 4000)
        self.said[audio] = said
        return audio


@pytest.fixture
def voice():
    return Voice


@pytest.fixture
def examine(here, scripted):
    """Diagnoses a `Voice`. `hears` spoils the transcript, and `checks` is the cross-check."""

    def call(engine, hears=lambda said, question: said, checks=None, **options):
        class Ear(scripted):
            def hear(self, requests, journal=None):
                for index, (audio, _, question) in enumerate(requests):
                    said = engine.said[audio.read_bytes()]
                    check = checks and Check(*checks(said, question))
                    yield index, Hearing(Transcript(hears(said, question), 1.0), check)

        return diagnose(engine, listener=Ear(), **options)

    return call
