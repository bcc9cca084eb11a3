"""Piper: small VITS voices that read espeak-ng's phonemes."""

import json
import re
from importlib.metadata import version
from importlib.util import find_spec
from pathlib import Path
from typing import Any, cast

import numpy as np

from arnum_tts.engines.base import EngineConfig, Reading, is_on, on_or_off, whole_number
from arnum_tts.engines.downloads import hub_file
from arnum_tts.engines.espeak import as_plain_text
from arnum_tts.errors import ArnumError, ClipError, InputError
from arnum_tts.listening.sources import wav_bytes
from arnum_tts.storage import digest, weights_digest

REPOSITORY = "rhasspy/piper-voices"
REVISION = "787e2bde51f316fdd6727dbe37b765f37c766413"
DEFAULT_VOICES = {"ar": "ar_JO-kareem-medium", "ur": "ur_PK-fasih-medium"}
_VOICE_NAME = re.compile(r"(([a-z]+)_[A-Z]+)-(\w+)-(\w+)")


class Piper:
    def __init__(self, config: EngineConfig) -> None:
        self._options = config.read(speaker="", tashkeel="on")
        if find_spec("piper") is None:
            raise ArnumError("Piper is not installed: install the extra arnum-tts[piper]")
        self._voice = config.voice or ""
        if self._voice and not (
            self._voice.endswith(".onnx") or _VOICE_NAME.fullmatch(self._voice)
        ):
            raise InputError(
                f"{self._voice!r} is neither an .onnx file nor a name like {DEFAULT_VOICES['ar']}"
            )
        self._tashkeel = is_on("tashkeel", self._options["tashkeel"])
        self._loaded: dict[str, Any] = {}

    @property
    def settings(self) -> dict[str, str]:
        model = f"{REPOSITORY}@{REVISION[:7]}"
        if self._voice.endswith(".onnx"):
            files = (_file_of(self._voice, suffix) for suffix in ("", ".json"))
            model = digest([weights_digest(file) for file in files])[:12]
        return {
            "name": "piper",
            "voice": Path(self._voice).name.removesuffix(".onnx"),
            "model": model,
            "speaker": self._options["speaker"],
            "tashkeel": on_or_off(self._tashkeel),
            "version": version("piper-tts"),
        }

    def read(self, text: str, language: str) -> Reading:
        voice = self._without_weights(self._voice or DEFAULT_VOICES[language])
        sentences = [
            [sound for sound in sentence if sound in voice.config.phoneme_id_map]
            for sentence in voice.phonemize(as_plain_text(text))
        ]
        return Reading(" ".join(map("".join, sentences)), sum(map(len, sentences)))

    def speak(self, text: str, language: str, seed: int) -> bytes:
        import onnxruntime
        from piper import SynthesisConfig

        name = self._voice or DEFAULT_VOICES[language]
        voice = self._without_weights(name)
        # Piper takes no seed. Its noise follows the one in force when the session is made.
        onnxruntime.set_seed(seed)
        voice.session = onnxruntime.InferenceSession(
            _file_of(name), providers=["CPUExecutionProvider"]
        )
        manner = SynthesisConfig(speaker_id=self._speaker_id(voice.config))
        pieces = [
            piece.audio_float_array for piece in voice.synthesize(as_plain_text(text), manner)
        ]
        if not pieces:
            raise ClipError("the text has no phonemes")
        return wav_bytes(np.concatenate(pieces), voice.config.sample_rate)

    def _speaker_id(self, config: Any) -> int | None:
        if not (speaker := self._options["speaker"]):
            return None
        number = str(config.speaker_id_map.get(speaker, speaker))
        return whole_number("speaker, unless it is a name,", number, most=config.num_speakers - 1)

    def _without_weights(self, name: str) -> Any:
        from piper import PiperConfig, PiperVoice

        if name not in self._loaded:
            path = _file_of(name, ".json")
            try:
                config = PiperConfig.from_dict(json.loads(path.read_bytes()))
            except (ValueError, KeyError, TypeError) as error:
                raise InputError(f"{path} is not a Piper configuration: {error!r}") from error
            self._loaded[name] = PiperVoice(cast(Any, None), config, use_tashkeel=self._tashkeel)
        return self._loaded[name]


def _file_of(voice: str, suffix: str = "") -> Path:
    if named := _VOICE_NAME.fullmatch(voice):
        locale, language, speaker, quality = named.groups()
        name = f"{language}/{locale}/{speaker}/{quality}/{voice}.onnx{suffix}"
        return hub_file(REPOSITORY, name, REVISION, "Check the name, or give an .onnx file.")
    path = Path(voice + suffix).expanduser()
    if not path.is_file():
        raise InputError(f"there is no Piper voice file {path}")
    return path
