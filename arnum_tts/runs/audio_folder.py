"""Matching a folder of the user's own audio to the items of a set."""

import unicodedata
from collections import defaultdict
from collections.abc import Sequence
from pathlib import Path

from arnum_tts.errors import InputError
from arnum_tts.listening.sources import AUDIO_SUFFIXES
from arnum_tts.progress import log
from arnum_tts.sets.item import Item


def find_clips(
    folder: Path, items: Sequence[Item], engine: str | None = None
) -> tuple[str, dict[str, Path]]:
    """The engine's name, and each item's file by the item's own file stem.

    Files are named `<id>__<form>` or `<engine>__<id>__<form>`, or `<id>` where that is unique.
    """
    stems = _stems_by_name(items)
    by_engine: dict[str, dict[str, Path]] = defaultdict(dict)
    strangers = []
    for path in _audio_files(folder):
        parts = path.stem.split("__")
        cut = next((n for n in range(len(parts)) if _fold("__".join(parts[n:])) in stems), None)
        if cut is None:
            strangers.append(path.name)
            continue
        clips, stem = by_engine["__".join(parts[:cut])], stems[_fold("__".join(parts[cut:]))]
        if clips.setdefault(stem, path) != path:
            raise InputError(f"{clips[stem]} and {path} are both the clip {stem}; keep one")
    if not by_engine:
        found = f"such as {strangers[0]}" if strangers else "it has no audio file at all"
        raise InputError(
            f"no clip in {folder} belongs to the set ({found}). Name them like "
            f"{items[0].file_stem()}.wav, and give your own sentences with --set FILE."
        )
    if strangers:
        log.warning(f"{len(strangers)} audio files match no sentence, such as {strangers[0]}.")
    prefix = _chosen(folder, list(by_engine), engine)
    return prefix or engine or folder.resolve().name, by_engine[prefix]


def _chosen(folder: Path, prefixes: list[str], engine: str | None) -> str:
    if engine in prefixes:
        return str(engine)
    if len(prefixes) == 1 and not (engine and prefixes[0]):
        return prefixes[0]
    names = ", ".join(prefix or "(no prefix)" for prefix in prefixes)
    raise InputError(f"{folder} holds clips from {names}; choose one with --engine NAME")


def _audio_files(folder: Path) -> list[Path]:
    def within(place: Path) -> list[Path]:
        return sorted(p for p in place.glob("[!.]*") if p.suffix.lower() in AUDIO_SUFFIXES)

    return within(folder) or within(folder / "audio")


def _stems_by_name(items: Sequence[Item]) -> dict[str, str]:
    by_id = defaultdict(list)
    for item in items:
        by_id[_fold(item.id)].append(item.file_stem())
    stems = {name: found[0] for name, found in by_id.items() if len(found) == 1}
    for item in items:
        stems[_fold(f"{item.id}__{item.form}")] = stems[_fold(item.file_stem())] = item.file_stem()
    return stems


def _fold(name: str) -> str:
    return unicodedata.normalize("NFC", name).casefold()
