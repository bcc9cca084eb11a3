"""An audit's folder: where it goes, and how its files are replaced."""

import shutil
from collections.abc import Iterator
from contextlib import contextmanager
from itertools import count
from pathlib import Path

from arnum_tts.corpus.locating import AUDIT_MARK, Location
from arnum_tts.errors import InputError
from arnum_tts.runs.placing import folder_name, locked
from arnum_tts.storage import PARTIAL_SUFFIX

AUDITS = "audits"
CLIPS = "clips.jsonl"
KEPT = "kept.jsonl"
KEPT_MANIFESTS = "kept"
AUDIO = "audio"
REPORT = "report.html"
SPOT_CHECK = "spot-check.html"
SUMMARY = "summary.json"
JOURNAL = "measurements.sqlite"
# The summary comes last and goes first, so that a folder which has one is whole.
_RESULTS = (CLIPS, KEPT, KEPT_MANIFESTS, AUDIO, REPORT, SPOT_CHECK, SUMMARY)


def default_folder(location: Location) -> Path:
    """The one that has this corpus's audit, or a new one. It is never inside the corpus."""
    inside = Path(AUDITS).resolve().is_relative_to(location.path)
    parent = location.path.parent / AUDITS if inside else Path(AUDITS)
    name = folder_name(location.name) or "corpus"
    folders = (parent / (name + (f"-{n}" if n > 1 else "")) for n in count(1))
    return next(f for f in folders if not f.exists() or _corpus_of(f) == bytes(location.path))


def check_folder(folder: Path, location: Location, overwrite: bool) -> None:
    if folder.resolve().is_relative_to(location.path):
        raise InputError(f"{folder} is in the corpus, which is never changed; choose another --out")
    if location.path.is_relative_to(folder.resolve()):
        raise InputError(f"{folder} holds the corpus, which is never changed; choose another --out")
    audited = _corpus_of(folder)
    if audited is None and (folder.is_file() or any(folder.glob("[!.]*"))):
        raise InputError(f"{folder} holds other files and is not an audit; choose another --out")
    if audited not in (None, bytes(location.path)) and not overwrite:
        raise InputError(
            f"{folder} holds the audit of another corpus. Choose another --out, or pass --overwrite"
        )


@contextmanager
def claim(folder: Path, location: Location, overwrite: bool) -> Iterator[None]:
    """Holds a folder that `check_folder` has passed."""
    with locked(folder):
        if overwrite:
            _remove(folder, *reversed(_RESULTS), JOURNAL)
        (folder / AUDIT_MARK).write_bytes(bytes(location.path))
        yield


@contextmanager
def staged(folder: Path) -> Iterator[Path]:
    """A place to write the results, which replace the old ones only once all are written."""
    stage = folder / PARTIAL_SUFFIX
    _remove(folder, stage.name)
    stage.mkdir()
    try:
        yield stage
        _remove(folder, *reversed(_RESULTS))
        for name in _RESULTS:
            (stage / name).rename(folder / name)
    finally:
        _remove(folder, stage.name)


def _corpus_of(folder: Path) -> bytes | None:
    return (folder / AUDIT_MARK).read_bytes() if (folder / AUDIT_MARK).is_file() else None


def _remove(folder: Path, *names: str) -> None:
    for path in (folder / name for name in names):
        if path.is_dir() and not path.is_symlink():
            shutil.rmtree(path)
        else:
            path.unlink(missing_ok=True)
