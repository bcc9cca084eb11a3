"""espeak-ng: a formant synthesiser, used by screen readers and as other engines' phonemiser."""

import re
import tempfile
from pathlib import Path

from arnum_tts.engines.base import DEFAULT_TIMEOUT, EngineConfig, Reading
from arnum_tts.engines.process import require_program, run_program

PROGRAM = "espeak-ng"
_ADVICE = "Install it with `apt install espeak-ng` or `brew install espeak-ng`."


def version() -> str:
    require_program(PROGRAM, _ADVICE)
    banner = run_program([PROGRAM, "--version"], DEFAULT_TIMEOUT).decode()
    return banner.partition(": ")[2].split()[0]


def as_plain_text(text: str) -> str:
    """Keep `[[...]]` from being read as raw phonemes."""
    return re.sub(r"\[(?=\[)", "[ ", text)


def phonemes(text: str, voice: str, timeout: float = DEFAULT_TIMEOUT) -> str:
    """The text in IPA, one line for each clause."""
    return _call(["-q", "--ipa"], text, voice, timeout).decode().strip()


def without_language_marks(ipa: str) -> str:
    """espeak-ng writes (en) where it borrows another language's rules."""
    return re.sub(r"\([a-z-]+\)", "", ipa)


def _call(arguments: list[str], text: str, voice: str, timeout: float) -> bytes:
    require_program(PROGRAM, _ADVICE)
    command = [PROGRAM, "-b", "1", "-v", voice, *arguments, "--stdin"]
    return run_program(command, timeout, as_plain_text(text))


class Espeak:
    def __init__(self, config: EngineConfig) -> None:
        config.read()
        self._config = config
        self.settings = {"name": "espeak", "voice": config.voice or "", "version": version()}

    def read(self, text: str, language: str) -> Reading:
        ipa = phonemes(text, self._config.voice or language, self._config.timeout)
        seen = " ".join(without_language_marks(ipa).split())
        return Reading(seen, len(seen))

    def speak(self, text: str, language: str, seed: int) -> bytes:
        # A WAV written to a pipe has no length in its header, which players dislike.
        with tempfile.TemporaryDirectory() as folder:
            out = Path(folder, "clip.wav")
            _call(["-w", str(out)], text, self._config.voice or language, self._config.timeout)
            return out.read_bytes()
