"""The closed question."""

from pathlib import Path

from arnum_tts.listening.audio import Samples
from arnum_tts.listening.requests import Check, Question
from arnum_tts.listening.whisper import Whisper


class CrossCheck:
    def __init__(self, folder: Path, whisper: Whisper) -> None:
        pass

    def check(self, states: Samples, language: str, transcript: str, question: Question) -> Check:
        return Check(undecided_because="not built")
