"""Making an engine from what the user named."""

import pkgutil
import sys
from collections.abc import Callable
from importlib.metadata import entry_points
from pathlib import Path

from arnum_tts.engines.base import Engine, EngineConfig
from arnum_tts.engines.function import Function
from arnum_tts.errors import InputError

BUILT_IN = {
    "espeak": "arnum_tts.engines.espeak:Espeak",
    "command": "arnum_tts.engines.command:Command",
    "kokoro": "arnum_tts.engines.kokoro:Kokoro",
    "piper": "arnum_tts.engines.piper:Piper",
    "say": "arnum_tts.engines.say:Say",
    "transformers": "arnum_tts.engines.pretrained.engine:Transformers",
    "artst": "arnum_tts.engines.pretrained.engine:artst",
    "fish": "arnum_tts.engines.hosted.fish:Fish",
    "elevenlabs": "arnum_tts.engines.hosted.elevenlabs:ElevenLabs",
    "azure": "arnum_tts.engines.hosted.azure:Azure",
    "google": "arnum_tts.engines.hosted.google:Google",
    "openai": "arnum_tts.engines.hosted.openai:OpenAI",
}
ENTRY_POINTS = "arnum_tts.engines"

EngineSource = str | Engine | Callable[..., object]


def make_engine(source: EngineSource, config: EngineConfig) -> Engine:
    """From a name, `module:function`, a function, or a finished engine."""
    if not 0 < config.timeout < float("inf"):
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
    return _from_another_package(source, config)


def _from_another_package(name: str, config: EngineConfig) -> Engine:
    added = entry_points(group=ENTRY_POINTS)
    if name not in added.names:
        names = ", ".join(dict.fromkeys([*BUILT_IN, *sorted(added.names)]))
        raise InputError(f"unknown engine {name!r}; choose from {names}, or give module:function")
    try:
        make = added[name].load()
    except (ImportError, AttributeError) as error:
        raise InputError(f"cannot import the engine {name}: {error}") from error
    engine = make(config)
    if not isinstance(engine, Engine):
        raise InputError(f"{added[name].value} is no engine: it needs `settings` and `speak`")
    return engine


def _import_function(name: str) -> Callable[..., object]:
    sys.path.append(str(Path.cwd()))
    try:
        function: Callable[..., object] = pkgutil.resolve_name(name)
    except (ImportError, AttributeError, ValueError) as error:
        raise InputError(f"cannot import the engine {name}: {error}") from error
    if not callable(function):
        raise InputError(f"the engine {name} is not a function")
    return function
