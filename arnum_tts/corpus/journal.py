"""Measurements on disk, by the audio's content and the models, so that none is ever stale."""

import json
import sqlite3
from collections.abc import Iterable
from pathlib import Path

from arnum_tts.corpus.measuring import METHOD, Measured, Measurement
from arnum_tts.errors import ArnumError
from arnum_tts.storage import digest


class Journal:
    def __init__(self, path: Path, listener: str, speaker_model: str | None) -> None:
        self._models = listener, speaker_model, METHOD
        self._database = sqlite3.connect(path)
        try:
            self._database.execute(
                "CREATE TABLE IF NOT EXISTS measured (key TEXT PRIMARY KEY, measurement TEXT)"
            )
        except sqlite3.DatabaseError as error:
            self.close()
            raise ArnumError(f"cannot use {path}: {error}; --overwrite starts afresh") from error

    def get(self, content: str, language: str) -> Measurement | None:
        query = "SELECT measurement FROM measured WHERE key = ?"
        row = self._database.execute(query, [self._key(content, language)]).fetchone()
        return Measurement._make(json.loads(row[0])) if row else None

    def add(self, chunk: Iterable[Measured]) -> None:
        rows = [(self._key(content, language), json.dumps(m)) for content, language, m in chunk]
        with self._database:
            self._database.executemany("INSERT OR REPLACE INTO measured VALUES (?, ?)", rows)

    def close(self) -> None:
        self._database.close()

    def _key(self, content: str, language: str) -> str:
        return digest(content, language, self._models)
