"""A corpus as a stream of clips and their texts, whatever its layout."""

import os
import re
from collections import Counter
from collections.abc import Iterator
from itertools import islice
from pathlib import Path
from types import ModuleType
from typing import NamedTuple

from arnum_tts.corpus import arrow_manifests, text_manifests
from arnum_tts.corpus.columns import Columns, find_column, need_column
from arnum_tts.corpus.locating import Location
from arnum_tts.errors import InputError
from arnum_tts.languages import language_of
from arnum_tts.listening.sources import AUDIO_SUFFIXES, AudioSource, audio_source
from arnum_tts.numerals.limits import FOLDERS, check_language
from arnum_tts.sets.reading import label
from arnum_tts.sets.table import Row

MAX_SOURCES = 1_000
_AUDIO_FOLDERS = ("", "wavs", "wav", "audio", "clips")
_LANGUAGE_CODES = {name: code for code, name in FOLDERS.items()} | {"ara": "ar", "urd": "ur"}


class Entry(NamedTuple):
    """`audio` is None when the row gives none. `place` is the manifest and the line or row."""

    id: str
    place: str
    audio: AudioSource | None
    text: str
    language: str
    source: str


class Corpus:
    """Making one reads every row, so that a bad one stops the audit before any listening."""

    def __init__(self, location: Location, columns: Columns, language: str | None) -> None:
        if language is not None:
            check_language(language)
        self.location, self._columns, self._language = location, columns, language
        self._commonest = ""
        self._sizes: Counter[Path] = Counter()
        languages: Counter[str] = Counter()
        sources, first, has_audio = set(), None, False
        for manifest, entry in self._entries():
            self._sizes[manifest] += 1
            languages[entry.language] += 1
            sources.add(entry.source)
            if len(sources) > MAX_SOURCES:
                raise InputError(
                    f"{entry.place}: over {MAX_SOURCES:,} sources, which is the limit; "
                    "choose another --source-column"
                )
            first = first or entry
            has_audio = has_audio or isinstance(entry.audio, bytes) or is_file(entry.audio)
        if first is None:
            raise InputError(f"{location.path} has no rows")
        if not has_audio:
            raise InputError(
                f"{first.place}: there is no audio at {first.audio or 'all'!s}, nor for any other "
                "row. Paths count from the manifest's folder; --audio-column names their column"
            )
        self._commonest = "ur" if languages["ur"] > languages["ar"] else "ar"

    def __len__(self) -> int:
        return self._sizes.total()

    def __iter__(self) -> Iterator[Entry]:
        return (entry for _, entry in self._entries())

    def copy_kept(self, kept: Iterator[bool], folder: Path) -> None:
        """Write each manifest again under `folder`, with only the rows that `kept` says."""
        for manifest in self.location.manifests:
            target = folder / manifest.relative_to(self.location.root)
            target.parent.mkdir(parents=True, exist_ok=True)
            verdicts = islice(kept, self._sizes[manifest])
            _format_of(manifest).copy_kept(manifest, self._columns, verdicts, target)

    def _entries(self) -> Iterator[tuple[Path, Entry]]:
        for manifest in self.location.manifests:
            for row in _format_of(manifest).rows(manifest, self._columns):
                yield manifest, self._entry(row, manifest)

    def _entry(self, row: Row, manifest: Path) -> Entry:
        columns, relative = self._columns, manifest.relative_to(self.location.root)
        if re.search("[1-9]", row.text("offset")):
            raise row.error("offset names a part of a recording; cut it into clips first")
        text = row.text(need_column(row, columns.text, "text")).strip()
        name, audio = _audio(row, need_column(row, columns.audio, "audio"), manifest.parent)
        if columns.needs_source:
            need_column(row, columns.source, "source")
        source = row.text(find_column(row, columns.source) or "source").strip()
        place = relative.as_posix() + row.place.removeprefix(str(manifest))
        return Entry(
            row.text("id").strip() or name or place,
            place,
            audio,
            text,
            _named_language(row) or self._language or language_of(text) or self._commonest,
            source or "/".join(relative.parent.parts) or self.location.name,
        )


def _format_of(manifest: Path) -> ModuleType:
    is_arrow = manifest.suffix.lower() in arrow_manifests.SUFFIXES
    return arrow_manifests if is_arrow else text_manifests


def _named_language(row: Row) -> str:
    name = label(row, "language").partition("_")[0]
    code = _LANGUAGE_CODES.get(name, name)
    try:
        if code:
            check_language(code)
    except InputError as error:
        raise row.error(error) from error
    return code


def _audio(row: Row, column: str, folder: Path) -> tuple[str, AudioSource | None]:
    """The clip's name as the row gives it, and its content or file."""
    cell = row.cells[column]
    if isinstance(cell, bytes):
        return "", cell
    if not isinstance(cell, dict):
        name = row.text(column).strip()
    else:
        name = str(cell.get("path") or "")
        if isinstance(cell.get("bytes"), bytes) or (cell.get("array") and not row.lines):
            try:
                return name, audio_source(cell)
            except InputError as error:
                raise row.error(error) from error
    return name, _audio_file(folder, name) if name else None


def _audio_file(folder: Path, name: str) -> Path:
    """LJSpeech leaves out the folder and the extension, and Windows turns the slashes."""
    name = name.replace("\\", "/")
    suffixes = ("",) if name.lower().endswith(AUDIO_SUFFIXES) else (*AUDIO_SUFFIXES, "")
    paths = (folder / inner / (name + suffix) for suffix in suffixes for inner in _AUDIO_FOLDERS)
    return next(filter(is_file, paths), folder / name)


def is_file(path: Path | None) -> bool:
    # Unlike Path.is_file, this says no to a name that is too long.
    return path is not None and os.path.isfile(path)  # noqa: PTH113
