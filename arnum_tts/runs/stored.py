"""Reading our own JSON files back, with errors that name the file, the line and the cause."""

import json
from pathlib import Path
from typing import TypeVar

from pydantic import BaseModel, ValidationError

from arnum_tts.errors import InputError

Record = TypeVar("Record", bound=BaseModel)


def read_versioned(path: Path, kind: type[Record], newest: int) -> Record:
    """A file with a `format_version`. Each version from 1 to `newest` must go on fitting `kind`."""
    content = _content(path)
    try:
        version = json.loads(content)["format_version"]
    except (ValueError, KeyError, TypeError, RecursionError) as error:
        raise InputError(f"{path} is damaged or not ours: {error!r}") from error
    if version not in range(1, newest + 1):
        raise InputError(f"{path} has format version {version!r}: upgrade arnum-tts to open it")
    return _parse(content, kind, str(path))


def read_lines(path: Path, kind: type[Record]) -> tuple[Record, ...]:
    return tuple(read_numbered_lines(path, kind).values())


def read_numbered_lines(path: Path, kind: type[Record]) -> dict[int, Record]:
    return {
        number: _parse(line, kind, f"{path}, line {number}")
        for number, line in enumerate(_content(path).split("\n"), 1)
        if line.strip()
    }


def _content(path: Path) -> str:
    if not path.is_file():
        raise InputError(f"{path} is missing")
    try:
        return path.read_text(encoding="utf-8-sig")
    except UnicodeDecodeError as error:
        raise InputError(f"{path} is not UTF-8 text: {error}") from error


def _parse(content: str, kind: type[Record], place: str) -> Record:
    try:
        return kind.model_validate_json(content)
    except ValidationError as error:
        first = error.errors()[0]
        cause = ": ".join([*map(str, first["loc"]), first["msg"]])
        raise InputError(f"{place}: {cause}") from error
