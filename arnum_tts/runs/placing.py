"""Choosing a run's folder, so that work is resumed and nothing is overwritten unasked."""

import re
import shutil
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from itertools import count
from pathlib import Path

from filelock import FileLock, Timeout

from arnum_tts.errors import ArnumError, InputError
from arnum_tts.runs.folder import (
    AUDIO,
    INFO,
    ITEMS,
    REPORT,
    RESULTS,
    Run,
    is_run,
    load_info,
    load_run,
    start_run,
    stored_clips,
)
from arnum_tts.runs.records import RunInfo, Setup
from arnum_tts.sets.item import Item
from arnum_tts.storage import PARTIAL_SUFFIX

RUNS = Path("runs")
_AUDIO_FIELDS = ("engine", "set", "fingerprint", "frontend", "spoken", "seed", "repeats")
_WORDS = {"fingerprint": "text", "spoken": "text", "cross_check": "cross-check"}


def folder_name(*parts: str) -> str:
    return "-".join(re.sub(r"[^\w.]+", "-", part).strip("-.")[:40] for part in parts if part)


def default_folder(info: RunInfo, resume: bool = True, base: Path | None = None) -> Path:
    """A new folder, or with `resume` the one in which this same job was left unfinished."""
    setup = info.setup
    frontend = "" if setup.frontend == "none" else setup.frontend
    name = folder_name(setup.engine["name"], setup.engine.get("voice", ""), setup.set, frontend)
    base = base or RUNS / name
    folders = (base.with_name(base.name + (f"-{n}" if n > 1 else "")) for n in count(1))
    return next(f for f in folders if not f.exists() or (resume and _can_go_on(f, setup)))


def has_work_left(info: RunInfo) -> bool:
    return info.summary is None or info.summary.overall.outcomes["no_audio"] > 0


@contextmanager
def locked(folder: Path) -> Iterator[None]:
    folder.mkdir(parents=True, exist_ok=True)
    try:
        lock = FileLock(folder / ".lock").acquire(blocking=False)
    except Timeout:
        raise ArnumError(f"another process is writing to {folder}") from None
    with lock:
        yield


@contextmanager
def claim(folder: Path, info: RunInfo, items: Sequence[Item], overwrite: bool) -> Iterator[Run]:
    """The run to carry on with in `folder`, held against other processes."""
    in_the_way = folder.is_file() or any((folder / name).exists() for name in (ITEMS, REPORT))
    if not is_run(folder) and (in_the_way or _holds_work(folder)):
        raise InputError(f"{folder} holds other files and is not a run; choose another --out")
    with locked(folder):
        if overwrite:
            _clear(folder)
        if not _holds_work(folder):
            yield start_run(folder, info, items)
            return
        stored = load_run(folder)
        if changes := _changes(stored.info, info.setup):
            raise InputError(
                f"{folder} holds a run with another {', '.join(changes)}. Choose another --out, "
                f"or pass --overwrite to replace it; `arnum-tts score {folder} --listener NAME` "
                "listens to its audio again."
            )
        for partial in folder.rglob(f".*{PARTIAL_SUFFIX}"):
            partial.unlink()
        yield Run(folder, info, stored.items, stored.results)


def _can_go_on(folder: Path, setup: Setup) -> bool:
    try:
        stored = load_info(folder)
    except InputError:
        return False
    return has_work_left(stored) and not _changes(stored, setup)


def _changes(stored: RunInfo, setup: Setup) -> list[str]:
    """What differs between a stored run and the one asked for, and would make it stale."""
    fields = list(_AUDIO_FIELDS)
    if stored.summary is not None:
        fields += ["listener", "scorer"] + (["cross_check"] if stored.setup.cross_check else [])
    changed = [name for name in fields if getattr(stored.setup, name) != getattr(setup, name)]
    if stored.setup.engine.get("voice") != setup.engine.get("voice"):
        changed[0] = "voice"
    return list(dict.fromkeys(_WORDS.get(name, name) for name in changed))


def _holds_work(folder: Path) -> bool:
    return (folder / RESULTS).exists() or bool(stored_clips(folder))


def _clear(folder: Path) -> None:
    # The run file goes last, so that a kill here leaves a folder that can still be overwritten.
    for name in (REPORT, RESULTS):
        (folder / name).unlink(missing_ok=True)
    if (folder / AUDIO).exists():
        shutil.rmtree(folder / AUDIO)
    for name in (ITEMS, INFO):
        (folder / name).unlink(missing_ok=True)
