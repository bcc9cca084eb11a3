"""Any server that speaks OpenAI's `/v1/audio/speech`."""

import httpx

from arnum_tts.engines.base import EngineConfig
from arnum_tts.engines.hosted.access import (
    from_environment,
    is_local,
    is_private_line,
    read_key,
    server_url,
)
from arnum_tts.engines.hosted.service import Service
from arnum_tts.errors import InputError

OPENAI = "https://api.openai.com/v1"
_USUAL_VARIABLE = "OPENAI_API_KEY"


class OpenAI(Service):
    def __init__(self, config: EngineConfig) -> None:
        options = config.read(
            model="tts-1",
            key_variable=_USUAL_VARIABLE,
            url=from_environment("OPENAI_BASE_URL") or OPENAI,
            concurrency="2",
        )
        url = server_url(options["url"]).removesuffix("/audio/speech")
        options["url"] = url if httpx.URL(url).path.strip("/") else f"{url}/v1"
        variable, chosen = options["key_variable"], "key_variable" in config.options
        if chosen and variable and not from_environment(variable):
            # Not quoted, since it may be the key itself.
            raise InputError("key_variable must be the name of an environment variable that is set")
        key = ""
        if from_environment(variable) or options["url"] == OPENAI:
            key = read_key(variable or _USUAL_VARIABLE)
        # The usual key belongs to the usual server, which is the one that the environment names.
        is_usual = options["url"] == OPENAI or "url" not in config.options
        if key and not (chosen or is_local(url) or (is_usual and is_private_line(url))):
            raise InputError(
                f"{variable} is not sent to {url} unasked. Pass --option key_variable= to send no "
                "key, or key_variable=NAME to send the one in that environment variable."
            )
        settings = {"name": "openai", "voice": config.voice or "alloy", "model": options["model"]}
        credentials = {"Authorization": f"Bearer {key}"} if key else {}
        super().__init__(config, options, settings, key, credentials, trust_line=chosen)

    def request(self, text: str, language: str, seed: int) -> httpx.Request:
        body = {
            "model": self.settings["model"],
            "input": text,
            "voice": self.settings["voice"],
            "response_format": "wav",
        }
        return httpx.Request("POST", f"{self.server}/audio/speech", json=body)
