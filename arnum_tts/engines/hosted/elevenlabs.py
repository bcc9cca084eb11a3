"""ElevenLabs."""

import re

import httpx

from arnum_tts.engines.base import EngineConfig, is_on, on_or_off
from arnum_tts.engines.hosted.access import read_key
from arnum_tts.engines.hosted.service import Service
from arnum_tts.errors import InputError

# The voice of the SDK's own examples.
DEFAULT_VOICE = "JBFqnCBsd6RMkjVDRZzb"


class ElevenLabs(Service):
    def __init__(self, config: EngineConfig) -> None:
        options = config.read(
            model="eleven_multilingual_v2",
            normalize="auto",
            url="https://api.elevenlabs.io",
            concurrency="2",
        )
        voice, normalize = config.voice or DEFAULT_VOICE, options["normalize"]
        if not re.fullmatch("[A-Za-z0-9_-]+", voice):
            raise InputError(f"{voice!r} is not a voice id, such as {DEFAULT_VOICE}")
        if normalize != "auto":
            normalize = on_or_off(is_on("normalize, unless it is auto,", normalize))
        settings = {
            "name": "elevenlabs",
            "voice": voice,
            "model": options["model"],
            "normalize": normalize,
        }
        key = read_key("ELEVENLABS_API_KEY")
        super().__init__(config, options, settings, key, {"xi-api-key": key})

    def request(self, text: str, language: str, seed: int) -> httpx.Request:
        body = {
            "text": text,
            "model_id": self.settings["model"],
            "seed": seed,
            "apply_text_normalization": self.settings["normalize"],
        }
        if "multilingual_v2" not in self.settings["model"]:
            body["language_code"] = language
        url = f"{self.server}/v1/text-to-speech/{self.settings['voice']}"
        return httpx.Request("POST", url, params={"output_format": "wav_24000"}, json=body)
