"""From what the user names to a corpus's manifests."""

import os
import re
from collections import defaultdict
from fnmatch import fnmatch
from pathlib import Path
from typing import NamedTuple

from arnum_tts.errors import InputError

# Marks a folder as an audit's, and holds its corpus's path.
AUDIT_MARK = ".corpus"
# The first group that matches any file is the corpus.
_NAMED = (
    ("metadata.csv", "metadata.jsonl", "metadata.parquet"),
    ("metadata.tsv", "metadata.txt", "manifest.jsonl", "manifest.json", "manifest.csv"),
)
_SHARDS = (("*.parquet",), ("data-*.arrow",), ("*.jsonl",))


class Location(NamedTuple):
    """`path` is the folder or the one file that was named, and `root` is its folder."""

    name: str
    path: Path
    root: Path
    manifests: list[Path]


def locate(corpus: str | Path) -> Location:
    given = Path(corpus).expanduser()
    # A file is not resolved: in the Hub's cache it is a link, and its audio lies beside the link.
    path = given.parent.resolve() / given.name
    if path.is_file():
        name = path.parent.name if path.stem.lower() in ("metadata", "manifest") else path.stem
        return Location(name, path, path.parent, [path])
    if path.is_dir():
        path = path.resolve()
        return Location(path.name, path, path, _manifests(path))
    if not re.fullmatch(r"\w[\w.-]*/[\w.-]+", str(corpus)) or given.parent.exists():
        raise InputError(f"{corpus}: no such file or folder")
    path = _download(str(corpus))
    return Location(given.name, path, path, _manifests(path))


def _download(name: str) -> Path:
    from huggingface_hub import snapshot_download

    try:
        return Path(snapshot_download(name, repo_type="dataset"))
    except (OSError, ValueError) as error:
        raise InputError(
            f"{name} is no file or folder, and cannot be fetched as a dataset from "
            f"huggingface.co ({type(error).__name__})"
        ) from error


def _manifests(root: Path) -> list[Path]:
    found = defaultdict(list)
    for folder, folders, files in os.walk(root):
        folders[:] = [
            n for n in folders if n[0] != "." and not Path(folder, n, AUDIT_MARK).exists()
        ]
        for name in files:
            for group in _NAMED + _SHARDS:
                if name[0] != "." and any(fnmatch(name.lower(), shape) for shape in group):
                    found[group].append(Path(folder, name))
    for group in _NAMED + _SHARDS:
        if paths := sorted(found[group]):
            if group in _NAMED and len({path.parent for path in paths}) < len(paths):
                names = ", ".join(str(path.relative_to(root)) for path in paths)
                raise InputError(f"{root} has rival manifests ({names}); give the one to audit")
            return paths
    raise InputError(
        f"{root} has no metadata.csv, metadata.jsonl, or Parquet or Arrow files; "
        "give the manifest's own path"
    )
