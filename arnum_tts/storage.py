"""Writing files so that a kill, or a second process, never leaves half of one."""

import hashlib
import json
import os
import uuid
from pathlib import Path

from platformdirs import user_cache_path

PARTIAL_SUFFIX = ".partial"


def cache_folder(name: str) -> Path:
    return Path(os.environ.get("ARNUM_TTS_CACHE") or user_cache_path("arnum-tts")) / name


def write_whole(path: Path, content: bytes | str) -> None:
    path.parent.mkdir(parents=True, exist_ok=True)
    partial = path.with_name(f".{uuid.uuid4().hex}{PARTIAL_SUFFIX}")
    try:
        partial.write_bytes(content.encode() if isinstance(content, str) else content)
        partial.replace(path)
    finally:
        partial.unlink(missing_ok=True)


def digest(*parts: object) -> str:
    """A SHA-256 of JSON-like values that is the same in every process."""
    return hashlib.sha256(json.dumps(parts, sort_keys=True, default=str).encode()).hexdigest()


def file_digest(path: Path) -> str:
    with path.open("rb") as file:
        return hashlib.file_digest(file, "sha256").hexdigest()


def weights_digest(path: Path) -> str:
    """A hash of a large file or folder's content, worked out again only when a file changes."""
    path = path.resolve()
    files = [path] if path.is_file() else sorted(filter(Path.is_file, path.glob("[!.]*")))
    stamps = [(file, (stat := file.stat()).st_size, stat.st_ctime_ns) for file in files]
    remembered = cache_folder("digests") / digest(stamps)
    if not remembered.exists():
        write_whole(remembered, digest([file_digest(file) for file in files]))
    return remembered.read_text()
