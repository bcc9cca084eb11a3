"""Manifests that are text: JSON Lines, CSV, and LJSpeech's lines without a header."""

from collections.abc import Iterable, Iterator
from pathlib import Path

from arnum_tts.corpus import ljspeech
from arnum_tts.corpus.columns import Columns
from arnum_tts.errors import InputError
from arnum_tts.sets.table import NoHeaderError, Row, stream_table


def rows(path: Path, columns: Columns) -> Iterator[Row]:
    try:
        for row in stream_table(path, (columns.audio, columns.text)):
            if not row.lines:
                raise InputError(f"{path} is one JSON array; write it as one object a line")
            yield row
    except NoHeaderError as error:
        if not (delimiter := ljspeech.delimiter_of(path)):
            raise InputError(f"{error}. Name them with --audio-column and --text-column") from None
        yield from ljspeech.rows(path, delimiter)


def copy_kept(path: Path, columns: Columns, kept: Iterable[bool], target: Path) -> None:
    """The file as it is, less the lines of rejected rows."""
    verdicts = zip(rows(path, columns), kept, strict=True)
    rejected = (line for row, keep in verdicts if not keep for line in row.lines)
    skip = next(rejected, None)
    with (
        path.open(encoding="utf-8", newline="") as source,
        target.open("w", encoding="utf-8", newline="") as copy,
    ):
        for number, line in enumerate(source, 1):
            if number == skip:
                skip = next(rejected, None)
            else:
                copy.write(line)
