"""One engine in one voice or several."""

from collections.abc import Mapping, Sequence
from dataclasses import replace

from arnum_tts.engines.base import Engine, EngineConfig
from arnum_tts.engines.registry import EngineSource, make_engine
from arnum_tts.errors import InputError

Speakers = Mapping[str | None, Engine]


def make_speakers(
    source: EngineSource, voice: str | Sequence[str] | None, config: EngineConfig
) -> Speakers:
    """An engine for each voice, by the name that its rows will carry."""
    asked = [voice] if isinstance(voice, str) else list(voice or ())
    if len(asked) < 2:
        engine = make_engine(source, replace(config, voice=asked[0] if asked else None))
        return {engine.settings.get("voice") or None: engine}
    if isinstance(source, Engine):
        raise InputError("a finished engine has one voice; for several, give a name or a function")
    speakers: dict[str | None, Engine] = {}
    for one in asked:
        engine = make_engine(source, replace(config, voice=one))
        name = engine.settings.get("voice")
        if not name:
            raise InputError(f"the engine {engine.settings['name']} takes no voice {one!r}")
        if speakers.setdefault(name, engine) is not engine:
            raise InputError(f"the voice {name} is given twice")
    return speakers


def joint_settings(speakers: Speakers) -> dict[str, str]:
    """The engine's settings, with a list wherever the voices differ."""
    each = [engine.settings for engine in speakers.values()]
    values = {key: [one.get(key, "") for one in each] for settings in each for key in settings}
    return {key: ", ".join(v) if len(set(v)) > 1 else v[0] for key, v in values.items()}
