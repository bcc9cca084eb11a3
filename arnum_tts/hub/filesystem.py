"""The `arnum://` addresses in the dataset card, such as `arnum://original/western.jsonl`.

A card can only list files, but the original set is one file on the Hub that must be checked and
split. fsspec, through which `datasets` reads, finds this class by its entry point.
"""

import io
from pathlib import PurePosixPath
from typing import Any

from fsspec import AbstractFileSystem

from arnum_tts.sets.catalogue import PUBLISHED, load_set
from arnum_tts.sets.item import FORMS, as_json_lines
from arnum_tts.storage import digest


class SetFileSystem(AbstractFileSystem):  # type: ignore[misc]
    protocol = "arnum"

    def info(self, path: str, **options: Any) -> dict[str, Any]:
        content = self._content(path)
        name = self._strip_protocol(path)
        return {"name": name, "type": "file", "size": len(content), "etag": digest(content)}

    def exists(self, path: str, **options: Any) -> bool:
        # The inherited method swallows every error, which would hide why the set is out of reach.
        try:
            return bool(self._content(path))
        except FileNotFoundError:
            return False

    def _open(self, path: str, *arguments: Any, **options: Any) -> io.BytesIO:
        return io.BytesIO(self._content(path))

    def _content(self, path: str) -> bytes:
        file = PurePosixPath(self._strip_protocol(path))
        if str(file.parent) not in PUBLISHED or file.stem not in FORMS:
            raise FileNotFoundError(path)
        return as_json_lines(load_set(str(file.parent)).in_form(file.stem)).encode()
