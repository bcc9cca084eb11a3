"""Google Cloud Text-to-Speech."""

import base64
import json

import httpx

from arnum_tts.engines.base import EngineConfig, is_on, on_or_off
from arnum_tts.engines.hosted.access import from_environment, read_key
from arnum_tts.engines.hosted.locales import locale_of
from arnum_tts.engines.hosted.service import Service
from arnum_tts.errors import ClipError, InputError

DEFAULT_LOCALES = {"ar": "ar-XA", "ur": "ur-IN"}


class Google(Service):
    def __init__(self, config: EngineConfig) -> None:
        options = config.read(
            model="",
            locale="",
            normalize="on",
            url="https://texttospeech.googleapis.com",
            concurrency="4",
        )
        self._normalize = is_on("normalize", options["normalize"])
        if not self._normalize and not options["model"].startswith("gemini"):
            raise InputError("Google ignores normalize=off, except with --option model=gemini-...")
        settings = {
            "name": "google",
            "model": options["model"],
            "locale": options["locale"],
            "normalize": on_or_off(self._normalize),
        }
        key = read_key("GOOGLE_ACCESS_TOKEN", "GOOGLE_API_KEY")
        credentials = {"x-goog-api-key": key}
        if from_environment("GOOGLE_ACCESS_TOKEN"):
            credentials = {"Authorization": f"Bearer {key}"}
            if project := from_environment("GOOGLE_CLOUD_PROJECT"):
                credentials["x-goog-user-project"] = project
        super().__init__(config, options, settings, key, credentials)

    def request(self, text: str, language: str, seed: int) -> httpx.Request:
        name = self.settings["voice"]
        voice = {
            "languageCode": self.settings["locale"] or locale_of(name, DEFAULT_LOCALES[language]),
            "name": name,
            "modelName": self.settings["model"],
        }
        body: dict[str, object] = {
            "input": {"text": text},
            "voice": {field: value for field, value in voice.items() if value},
            "audioConfig": {"audioEncoding": "LINEAR16"},
        }
        if not self._normalize:
            body["advancedVoiceOptions"] = {"enableTextnorm": False}
        return httpx.Request("POST", f"{self.server}/v1/text:synthesize", json=body)

    def audio_in(self, reply: bytes) -> bytes:
        try:
            return base64.b64decode(json.loads(reply)["audioContent"])
        except (ValueError, KeyError, TypeError):
            raise ClipError("the reply holds no audioContent") from None
