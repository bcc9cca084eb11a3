"""A diagnosis's folder: an unfinished one is resumed, and nothing is replaced unasked."""

import shutil
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from itertools import count
from pathlib import Path

from arnum_tts.diagnosis.records import Depth, Diagnosis
from arnum_tts.errors import InputError
from arnum_tts.frontends import FRONTENDS
from arnum_tts.runs.placing import RUNS, folder_name, locked
from arnum_tts.storage import write_whole

DIAGNOSIS = "diagnosis.json"
CLIPS = "clips"
# Says that the subfolders are ours to clear.
_MARK = ".diagnosis"


def default_folder(engine: Mapping[str, str], set_name: str, depth: Depth) -> Path:
    kind = "text-check" if depth == "text" else "diagnosis"
    name = folder_name(kind, engine["name"], engine.get("voice", ""), set_name)
    folders = (RUNS / (f"{name}-{n}" if n > 1 else name) for n in count(1))
    return next(folder for folder in folders if not folder.exists() or _is_unfinished(folder))


@contextmanager
def claim(folder: Path, overwrite: bool, resume: bool) -> Iterator[None]:
    subfolders = [folder / name for name in (CLIPS, *FRONTENDS)]
    taken = any(path.exists() for path in (folder / DIAGNOSIS, *subfolders))
    if folder.is_file() or (taken and not (folder / _MARK).exists()):
        raise InputError(f"{folder} holds other files and is not a diagnosis; choose another --out")
    with locked(folder):
        if (folder / DIAGNOSIS).exists() and not overwrite:
            raise InputError(
                f"{folder} holds a diagnosis. Choose another --out, or --overwrite it."
            )
        (folder / _MARK).touch()
        if overwrite or not resume:
            for subfolder in filter(Path.exists, subfolders):
                shutil.rmtree(subfolder)
            (folder / DIAGNOSIS).unlink(missing_ok=True)
        yield


def save(diagnosis: Diagnosis) -> Diagnosis:
    write_whole(diagnosis.path / DIAGNOSIS, diagnosis.model_dump_json(indent=2) + "\n")
    return diagnosis


def _is_unfinished(folder: Path) -> bool:
    return (folder / _MARK).exists() and not (folder / DIAGNOSIS).exists()
