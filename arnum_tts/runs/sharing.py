"""Keeping a user's own paths and servers out of what gets published."""

import re

from arnum_tts.runs.records import Setup

_ADDRESS = re.compile(r"\w+://[^\s,]*")
_FOLDERS = re.compile(r"(?:^|(?<=, ))(?:[~.]*|[A-Za-z]:)[/\\](?:[^,]*[/\\])?(?=[^/\\,])")


def shareable(setup: Setup) -> Setup:
    """The setup with each path cut to its last name, and without addresses."""
    engine = {key: _public(value) for key, value in setup.engine.items()}
    return setup.model_copy(update={"engine": engine, "voices": tuple(map(_public, setup.voices))})


def _public(value: str) -> str:
    return _FOLDERS.sub("", _ADDRESS.sub("", value))
