"""Kokoro-82M. It has no Arabic or Urdu voice, so it reads espeak-ng's phonemes with an accent."""

import json
from functools import cache, cached_property
from importlib.util import find_spec
from pathlib import Path
from typing import Any

import numpy as np
from numpy.typing import NDArray

from arnum_tts.engines import espeak
from arnum_tts.engines.base import EngineConfig, Reading
from arnum_tts.engines.downloads import hub_file
from arnum_tts.errors import ArnumError, ClipError
from arnum_tts.listening.sources import wav_bytes
from arnum_tts.storage import weights_digest

REPOSITORY = "onnx-community/Kokoro-82M-v1.0-ONNX"
REVISION = "1939ad2a8e416c0acfeecc08a694d14ef25f2231"
DEFAULT_VOICE = "hf_alpha"
_RATE = 24_000
_STYLE_WIDTH = 256
# Kokoro reads ʔ as t, and never met the other Arabic sounds: each goes, or becomes its neighbour.
_ARABIC_SOUNDS = str.maketrans("ħχr", "hxɾ", "ʔʕˤˌ.")


def phonemes(text: str, language: str) -> str:
    """What Kokoro is given for a text, before sounds outside its vocabulary are dropped."""
    if language == "ar":
        clauses = espeak.phonemes(_diacritiser()(text), language).translate(_ARABIC_SOUNDS)
    else:
        clauses = espeak.phonemes(text, language)
    clauses = espeak.without_language_marks(clauses).replace("dʒ", "ʤ")
    return ", ".join(clause.strip() for clause in clauses.splitlines() if clause.strip())


@cache
def _diacritiser() -> Any:
    if find_spec("piper") is None:
        raise ArnumError("Kokoro needs vowel marks for Arabic: install the extra arnum-tts[kokoro]")
    from piper.tashkeel import TashkeelDiacritizer

    return TashkeelDiacritizer()


class Kokoro:
    def __init__(self, config: EngineConfig) -> None:
        folder = config.read(voices="")["voices"]
        self._voice = config.voice or DEFAULT_VOICE
        self._own_file = None
        if folder or self._voice.endswith(".bin"):
            self._own_file = Path(folder, self._voice.removesuffix(".bin") + ".bin").expanduser()
            if not self._own_file.is_file():
                raise ArnumError(f"there is no Kokoro voice file {self._own_file}")

    @cached_property
    def settings(self) -> dict[str, str]:
        return {
            "name": "kokoro",
            "voice": Path(self._voice).stem,
            "style": weights_digest(self._voice_file)[:12],
            "model": f"{REPOSITORY}@{REVISION[:7]}",
            "phonemiser": f"espeak-ng {espeak.version()}",
        }

    @cached_property
    def _voice_file(self) -> Path:
        advice = "Check the voice's name, or name a folder of them: --option voices=DIR."
        return self._own_file or hub_file(REPOSITORY, f"voices/{self._voice}.bin", REVISION, advice)

    @cached_property
    def _styles(self) -> NDArray[np.float32]:
        """One style for each length of input."""
        return np.fromfile(self._voice_file, np.float32).reshape(-1, 1, _STYLE_WIDTH)

    def read(self, text: str, language: str) -> Reading:
        seen = "".join(sound for sound in phonemes(text, language) if sound in _vocabulary())
        return Reading(seen, len(seen))

    def speak(self, text: str, language: str, seed: int) -> bytes:
        ids = [_vocabulary()[sound] for sound in self.read(text, language).seen + "."]
        if len(ids) >= len(self._styles):
            raise ClipError(f"{len(ids)} phonemes; Kokoro takes {len(self._styles) - 1} at most")
        inputs = {
            "input_ids": np.array([[0, *ids, 0]], np.int64),
            "style": self._styles[len(ids)],
            "speed": np.ones(1, np.float32),
        }
        return wav_bytes(_session().run(None, inputs)[0], _RATE)


@cache
def _vocabulary() -> dict[str, int]:
    tokenizer = hub_file(REPOSITORY, "tokenizer.json", REVISION)
    return dict(json.loads(tokenizer.read_bytes())["model"]["vocab"])


@cache
def _session() -> Any:
    import onnxruntime

    return onnxruntime.InferenceSession(
        hub_file(REPOSITORY, "onnx/model.onnx", REVISION), providers=["CPUExecutionProvider"]
    )
