"""What every engine is given, and what it must offer."""

import os
import re
from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Protocol, runtime_checkable

from arnum_tts.errors import InputError

DEFAULT_TIMEOUT = 120.0
_SECRET_NAME = re.compile("KEY|TOKEN|SECRET|PASSWORD", re.IGNORECASE)
_SHORTEST_SECRET = 8


@runtime_checkable
class Engine(Protocol):
    @property
    def settings(self) -> Mapping[str, str]:
        """`name`, and all else that shapes the audio. It is stored with the run: no secrets."""

    def speak(self, text: str, language: str, seed: int) -> bytes:
        """The content of an audio file.

        Any error loses this utterance alone, except an `ArnumError` other than `ClipError`,
        which stops the run.
        """


@dataclass(frozen=True)
class EngineConfig:
    """What the user asked for: `--voice`, `--timeout` and each `--option NAME=VALUE`."""

    voice: str | None = None
    timeout: float = DEFAULT_TIMEOUT
    options: Mapping[str, str] = field(default_factory=dict)

    def read(self, **defaults: str) -> dict[str, str]:
        """The options over their defaults. An unknown one is refused, never ignored."""
        if unknown := sorted(set(self.options) - set(defaults)):
            known = ", ".join(defaults) or "none"
            raise InputError(f"this engine has no option {unknown[0]!r}; it takes: {known}")
        return {**defaults, **self.options}


def without_secrets(message: str) -> str:
    """Blank out the value of every environment variable that is named like a secret."""
    for name, value in os.environ.items():
        if _SECRET_NAME.search(name) and len(value.strip()) >= _SHORTEST_SECRET:
            message = message.replace(value.strip(), f"${name}")
    return message
