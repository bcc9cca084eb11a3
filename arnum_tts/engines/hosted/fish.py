"""Fish Audio."""

import httpx

from arnum_tts.engines.base import EngineConfig, is_on, on_or_off
from arnum_tts.engines.hosted.access import read_key
from arnum_tts.engines.hosted.service import Service
from arnum_tts.errors import InputError

MODELS = ("s3-pro-free", "s3-pro", "s2.1-pro-free", "s2.1-pro", "s2-pro", "drama-3")


class Fish(Service):
    def __init__(self, config: EngineConfig) -> None:
        options = config.read(
            model=MODELS[0],
            unlisted_model="off",
            normalize="on",
            language="",
            url="https://api.fish.audio",
            concurrency="4",
        )
        model = options["model"]
        if model not in MODELS and not is_on("unlisted_model", options["unlisted_model"]):
            raise InputError(
                f"Fish answers a model name that it does not know with a paid model. Choose from "
                f"{', '.join(MODELS)}, or confirm {model!r} with --option unlisted_model=on."
            )
        self._normalize = is_on("normalize", options["normalize"])
        settings = {
            "name": "fish",
            "model": model,
            "normalize": on_or_off(self._normalize),
            "language": options["language"],
        }
        key = read_key("FISH_API_KEY")
        super().__init__(config, options, settings, key, {"Authorization": f"Bearer {key}"})

    def request(self, text: str, language: str, seed: int) -> httpx.Request:
        body = {"text": text, "format": "wav", "normalize": self._normalize}
        if self.settings["voice"]:
            body["reference_id"] = self.settings["voice"]
        if self.settings["language"]:
            body["language"] = self.settings["language"]
        headers = {"model": self.settings["model"]}
        return httpx.Request("POST", f"{self.server}/v1/tts", headers=headers, json=body)
