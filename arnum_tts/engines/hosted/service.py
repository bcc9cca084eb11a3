"""What all hosted engines share: their common options, and keeping the audio that was paid for."""

from abc import ABC, abstractmethod
from collections.abc import Mapping
from datetime import date

import httpx
from filelock import FileLock

from arnum_tts.engines.base import EngineConfig, whole_number
from arnum_tts.engines.hosted.access import is_private_line, server_url
from arnum_tts.engines.hosted.transport import Transport
from arnum_tts.errors import InputError
from arnum_tts.listening.audio import decode
from arnum_tts.progress import log
from arnum_tts.storage import cache_folder, digest, write_whole

_MOST_CONCURRENT = 64


class Service(ABC):
    def __init__(
        self,
        config: EngineConfig,
        options: Mapping[str, str],
        settings: Mapping[str, str],
        key: str,
        credentials: Mapping[str, str],
        trust_line: bool = False,
    ) -> None:
        """`options` holds `url` and `concurrency`; `credentials` are the headers with the key."""
        self.server = server_url(options["url"])
        if key and not (trust_line or is_private_line(self.server)):
            raise InputError(f"the key would travel to {self.server} unencrypted; use https")
        self.concurrency = whole_number("concurrency", options["concurrency"], 1, _MOST_CONCURRENT)
        self.settings = {"voice": config.voice or "", **settings, "server": self.server}
        self._transport = Transport(settings["name"], key, credentials, config.timeout)
        # A server that takes no key charges nothing, and may have a new checkpoint by now.
        self._is_paid = bool(key)
        self._reuse_announced = False

    @abstractmethod
    def request(self, text: str, language: str, seed: int) -> httpx.Request:
        """The request for one utterance, without the key."""

    def audio_in(self, reply: bytes) -> bytes:
        return reply

    def speak(self, text: str, language: str, seed: int) -> bytes:
        request = self.request(text, language, seed)
        if not self._is_paid:
            return self._fetch(request)
        # The seed tells repeats apart, even where the service takes none.
        name = digest(request.url, request.headers.get("model"), request.content, seed)
        path = cache_folder("paid-audio") / self.settings["name"] / name
        path.parent.mkdir(parents=True, exist_ok=True)
        with FileLock(path.with_suffix(".lock")):
            if not path.exists():
                write_whole(path, self._fetch(request))
            elif not self._reuse_announced:
                self._reuse_announced = True
                log.warning(
                    f"Reusing audio paid for on {date.fromtimestamp(path.stat().st_mtime)}, "
                    f"kept in {path.parent}. Another --seed buys new takes."
                )
            return path.read_bytes()

    def _fetch(self, request: httpx.Request) -> bytes:
        audio = self.audio_in(self._transport.send(request))
        # Raises on a gateway's error page, which must not be kept as if it were the audio.
        decode(audio)
        return audio
