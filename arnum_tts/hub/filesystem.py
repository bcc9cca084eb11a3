"""The `arnum://` addresses in the dataset card, such as `arnum://original/western.jsonl`.

A card can only list files, but the original set is one file on the Hub that must be checked and
split. fsspec, through which `datasets` finds files, loads this class by its entry point.
"""

from functools import cached_property
from pathlib import Path, PurePosixPath
from tempfile import TemporaryDirectory
from typing import Any

from fsspec import AbstractFileSystem

from arnum_tts.sets.catalogue import PUBLISHED, load_set
from arnum_tts.sets.item import FORMS, as_json_lines
from arnum_tts.storage import write_whole


class SetFileSystem(AbstractFileSystem):  # type: ignore[misc]
    protocol = "arnum"

    @cached_property
    def _folder(self) -> TemporaryDirectory[str]:
        return TemporaryDirectory(prefix="arnum-tts-")

    def glob(self, path: str, detail: bool = False, **options: Any) -> Any:
        """Answer with a local file, since `datasets` opens nothing else in offline mode."""
        wanted = PurePosixPath(self._strip_protocol(path))
        found = {}
        if str(wanted.parent) in PUBLISHED and wanted.stem in FORMS:
            file = Path(self._folder.name, wanted)
            write_whole(file, as_json_lines(load_set(str(wanted.parent)).in_form(wanted.stem)))
            found[f"file://{file.as_posix()}"] = {"type": "file"}
        return found if detail else list(found)
