"""Making an engine from what the user named."""

import pkgutil
import sys
from collections.abc import Callable
from pathlib import Path

from arnum_tts.engines.base import Engine, EngineConfig
from arnum_tts.engines.function import Function
from arnum_tts.errors import InputError

BUILT_IN = {
    "espeak": "arnum_tts.engines.espeak:Espeak",
    "command": "arnum_tts.engines.command:Command",
    "kokoro": "arnum_tts.engines.kokoro:Kokoro",
}

EngineSource = str | Engine | Callable[..., object]


def make_engine(source: EngineSource, config: EngineConfig) -> Engine:
    """From a name, `module:function`, a function, or a finished engine."""
    if config.timeout <= 0:
        raise InputError(f"the time-out must be above 0 seconds, not {config.timeout:g}")
    if isinstance(source, Engine):
        return source
    if callable(source):
        return Function(source, config)
    if source in BUILT_IN:
        engine: Engine = pkgutil.resolve_name(BUILT_IN[source])(config)
        return engine
    if ":" in source:
        return Function(_import_function(source), config)
    raise InputError(
        f"unknown engine {source!r}; choose from {', '.join(BUILT_IN)}, or give module:function"
    )


def _import_function(name: str) -> Callable[..., object]:
    sys.path.append(str(Path.cwd()))
    try:
        function: Callable[..., object] = pkgutil.resolve_name(name)
    except (ImportError, AttributeError, ValueError) as error:
        raise InputError(f"cannot import the engine {name}: {error}") from error
    if not callable(function):
        raise InputError(f"the engine {name} is not a function")
    return function
