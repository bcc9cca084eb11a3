"""One recording of each distinct text, however many forms and front ends lead to it."""

from collections.abc import Mapping
from pathlib import Path
from typing import NamedTuple

from arnum_tts.diagnosis.duration import seconds_of_sound
from arnum_tts.engines.base import Engine, concurrency_of
from arnum_tts.engines.calling import clip_from, side_by_side
from arnum_tts.errors import ArnumError, ClipError
from arnum_tts.progress import Track
from arnum_tts.storage import digest, write_whole


class Line(NamedTuple):
    text: str
    language: str


class Take(NamedTuple):
    """A clip, or the `failure` that stands in its place."""

    path: Path | None = None
    seconds: float = 0
    failure: str | None = None


class Takes:
    """Serves as the engine of the diagnosis's runs, which therefore synthesise nothing."""

    def __init__(self, engine: Engine, folder: Path, seeds: Mapping[Line, int], track: Track):
        self.settings = dict(engine.settings)
        self._engine, self._folder, self._seeds = engine, folder, seeds
        self._stored = {path.stem: path for path in folder.glob("[!.]*")}
        recorded = side_by_side(self._record, list(seeds), concurrency_of(engine))
        self._takes = dict(track(recorded, "Synthesising", len(seeds)))
        if all(failures := [take.failure for take in self._takes.values()]):
            raise ArnumError(f"the engine gave no sound for any text. The first: {failures[0]}")

    def __getitem__(self, line: Line) -> Take:
        return self._takes[line]

    def speak(self, text: str, language: str, seed: int) -> bytes:
        take = self[Line(text, language)]
        if take.path is None:
            raise ClipError(take.failure)
        return take.path.read_bytes()

    def _record(self, line: Line) -> tuple[Line, Take]:
        seed = self._seeds[line]
        name = digest(self.settings, line, seed)[:20]
        stored = self._stored.get(name)
        try:
            content, clip = clip_from(
                stored.read_bytes if stored else lambda: self._engine.speak(*line, seed)
            )
            seconds = seconds_of_sound(clip.samples)
        except ClipError as error:
            return line, Take(failure=str(error))
        path = self._folder / (name + clip.suffix)
        write_whole(path, content)
        return line, Take(path, seconds)
