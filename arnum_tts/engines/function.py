"""A Python function as an engine."""

import inspect
import random
import sys
import threading
from collections.abc import Callable
from concurrent.futures import Future, wait
from pathlib import Path

import numpy as np

from arnum_tts.engines.base import EngineConfig
from arnum_tts.errors import ClipError
from arnum_tts.listening.sources import audio_source
from arnum_tts.storage import digest


def seed_everything(seed: int) -> None:
    random.seed(seed)
    np.random.seed(seed)
    if torch := sys.modules.get("torch"):
        torch.manual_seed(seed)


class Function:
    """Calls `function(text)`, adding `language`, `seed` and `voice` where it names them."""

    def __init__(self, function: Callable[..., object], config: EngineConfig) -> None:
        self._function, self._config = function, config
        self._parameters = set(list(inspect.signature(function).parameters)[1:])
        self.settings = {
            "name": getattr(function, "__name__", type(function).__name__),
            "voice": config.voice or "",
            "function": digest(_identity(function), dict(config.options))[:12],
        }

    def speak(self, text: str, language: str, seed: int) -> bytes:
        offered = {"language": language, "seed": seed, "voice": self._config.voice}
        named = {k: v for k, v in offered.items() if k in self._parameters and v is not None}
        answer: Future[object] = Future()

        def call() -> None:
            try:
                answer.set_result(self._function(text, **named, **self._config.options))
            except BaseException as error:
                answer.set_exception(error)

        seed_everything(seed)
        # A function cannot be killed, so one that hangs is left behind in a thread of its own.
        threading.Thread(target=call, daemon=True).start()
        if not wait([answer], self._config.timeout).done:
            raise ClipError(f"timed out after {self._config.timeout:g} s")
        try:
            source = audio_source(answer.result())
        except (TypeError, ValueError) as error:
            raise ClipError(f"{type(error).__name__}: {error}") from error
        return source.read_bytes() if isinstance(source, Path) else source


def _identity(function: Callable[..., object]) -> list[object]:
    """Enough to tell two functions apart, even two lambdas or two closures of one maker."""
    code = getattr(function, "__code__", None)
    owner = function if code else type(function)
    bound = [
        *(code.co_consts if code else ()),
        *(cell.cell_contents for cell in getattr(function, "__closure__", None) or ()),
        *(getattr(function, "__defaults__", None) or ()),
        *getattr(function, "args", ()),
        *getattr(function, "keywords", {}).values(),
    ]
    plain = [value for value in bound if isinstance(value, str | int | float | Path)]
    return [owner.__module__, owner.__qualname__, code and (code.co_code, code.co_names), plain]
