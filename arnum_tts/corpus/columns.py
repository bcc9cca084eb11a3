"""Which columns of a manifest hold the audio, the text and the source."""

from collections.abc import Sequence
from typing import NamedTuple

from arnum_tts.sets.table import Row, column_name

_AUDIO = (
    *("audio", "file_name", "audio_filepath", "audio_file_name", "audio_path", "audio_file"),
    *("path", "file", "filename", "filepath", "file_path", "wav", "wav_filename"),
    *("file name", "id"),
)
_TEXT = ("text", "transcription", "transcript", "sentence", "normalized_text")
_SOURCE = ("source", "dataset", "corpus")


class Columns(NamedTuple):
    """The names to look for, the likeliest first."""

    audio: Sequence[str] = _AUDIO
    text: Sequence[str] = _TEXT
    source: Sequence[str] = _SOURCE
    needs_source: bool = False

    @classmethod
    def chosen(cls, audio: str | None, text: str | None, source: str | None) -> "Columns":
        return cls(
            [column_name(audio)] if audio else _AUDIO,
            [column_name(text)] if text else _TEXT,
            [column_name(source)] if source else _SOURCE,
            bool(source),
        )


def find_column(row: Row, names: Sequence[str]) -> str | None:
    return next((name for name in names if name in row.cells), None)


def need_column(row: Row, names: Sequence[str], role: str) -> str:
    if name := find_column(row, names):
        return name
    raise row.error(
        f"no {names[0]} column; the row has {', '.join(row.cells)}. Name one with --{role}-column"
    )
