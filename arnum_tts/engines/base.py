"""What every engine is given, and what it must offer."""

import os
import re
from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import NamedTuple, Protocol, runtime_checkable

from arnum_tts.errors import InputError

DEFAULT_TIMEOUT = 120.0
_SECRET_NAME = re.compile("KEY|TOKEN|SECRET|PASSWORD", re.IGNORECASE)
_SHORTEST_SECRET = 8
_SWITCH = {"on": True, "true": True, "off": False, "false": False}
# Stands in a reading for whatever the model's vocabulary lacks.
UNKNOWN = "\N{REPLACEMENT CHARACTER}"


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


class Reading(NamedTuple):
    """A text as the model gets it, in letters or phonemes, and how many tokens that takes."""

    seen: str
    tokens: int


@runtime_checkable
class Reader(Protocol):
    """An engine may offer this too, and `diagnose` then checks its text handling."""

    def read(self, text: str, language: str) -> Reading:
        """Needs no weights, and makes no audio."""


def concurrency_of(engine: Engine) -> int:
    """How many threads may call `speak` at once."""
    return getattr(engine, "concurrency", 1)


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
        return {**defaults, **{name: str(value) for name, value in self.options.items()}}


def is_on(name: str, value: str) -> bool:
    if value.lower() not in _SWITCH:
        raise InputError(f"{name} must be on or off, not {value!r}")
    return _SWITCH[value.lower()]


def on_or_off(switch: bool) -> str:
    return "on" if switch else "off"


def whole_number(name: str, value: str, least: int = 0, most: int = 2**31) -> int:
    if not (value.isdecimal() and least <= int(value) <= most):
        raise InputError(f"{name} must be a whole number from {least} to {most}, not {value!r}")
    return int(value)


def without_secrets(message: str) -> str:
    """Blank out the value of every environment variable that is named like a secret."""
    for name, value in os.environ.items():
        if _SECRET_NAME.search(name) and len(value.strip()) >= _SHORTEST_SECRET:
            message = message.replace(value.strip(), f"${name}")
    return message
