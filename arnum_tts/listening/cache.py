"""Answers kept on disk, one small file each, so that any number of processes can share them."""

import json
from pathlib import Path
from typing import TypeVar

from arnum_tts.listening.requests import Check, Transcript
from arnum_tts.storage import write_whole

Answer = TypeVar("Answer", Transcript, Check)


class AnswerCache:
    """Without a folder it keeps nothing."""

    def __init__(self, folder: Path | None) -> None:
        self._folder = folder

    def get(self, key: str, kind: type[Answer]) -> Answer | None:
        if self._folder is None:
            return None
        try:
            return kind._make(json.loads((self._folder / key[:2] / key).read_bytes()))
        except (OSError, ValueError, TypeError):
            return None

    def put(self, key: str, answer: Transcript | Check) -> None:
        if self._folder is not None:
            write_whole(self._folder / key[:2] / key, json.dumps(answer))
