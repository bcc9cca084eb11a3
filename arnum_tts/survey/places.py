"""Where a survey's files go. Nothing is ever replaced, and the key stays out of the page's way."""

import shutil
import uuid
from collections.abc import Iterator
from contextlib import contextmanager
from itertools import count
from pathlib import Path

from arnum_tts.errors import InputError
from arnum_tts.storage import PARTIAL_SUFFIX
from arnum_tts.survey.records import KEY_SUFFIX

PAGE = "index.html"


def free_name(name: str) -> Path:
    folders = (Path(f"{name}-{n}" if n > 1 else name) for n in count(1))
    return next(f for f in folders if not f.exists() and not _default_key(f).exists())


def key_place(folder: Path, asked: str | Path | None) -> Path:
    key = Path(asked) if asked else _default_key(folder)
    if key.resolve().is_relative_to(folder.resolve()):
        raise InputError(
            f"the key {key} would be uploaded with the page in {folder}: "
            "choose another --out or --key"
        )
    if not asked and Path(PAGE).exists():
        raise InputError(
            f"this folder has an {PAGE}, so it may be published: say where the key goes with --key"
        )
    if key.exists():
        raise InputError(
            f"{key} exists. Answers cannot be read without their key, so none is replaced: "
            "choose another --key"
        )
    return key


def only_key() -> Path:
    keys = sorted(Path().glob(f"*{KEY_SUFFIX}"))
    if len(keys) != 1:
        found = f"several keys ({', '.join(map(str, keys))})" if keys else f"no *{KEY_SUFFIX}"
        raise InputError(f"this folder has {found}: name the survey's key with --key")
    return keys[0]


def check_unused(folder: Path) -> None:
    if folder.exists() and (not folder.is_dir() or any(folder.iterdir())):
        raise InputError(f"{folder} is in use and is left alone; choose another --out")


@contextmanager
def whole_folder(folder: Path) -> Iterator[Path]:
    """A draft that becomes `folder` once it is complete."""
    folder = folder.resolve()
    # An empty folder that is there already may be a mount, or the one that the user stands in.
    draft = (folder if folder.exists() else folder.parent) / f".{uuid.uuid4().hex}{PARTIAL_SUFFIX}"
    draft.mkdir(parents=True)
    try:
        yield draft
        if draft.parent == folder:
            for part in sorted(draft.iterdir()):
                part.rename(folder / part.name)
        else:
            draft.rename(folder)
    finally:
        shutil.rmtree(draft, ignore_errors=True)


def _default_key(folder: Path) -> Path:
    # Not beside the folder: that may be somewhere inside a web site.
    return Path(folder.resolve().name + KEY_SUFFIX)
