"""Manifests that are text: JSON Lines, CSV, and LJSpeech's lines without a header."""

import re
from collections.abc import Iterable, Iterator
from pathlib import Path

from arnum_tts.corpus.columns import Columns
from arnum_tts.errors import InputError
from arnum_tts.sets.table import NoHeaderError, Row, stream_table, text_lines

_ARABIC_SCRIPT = re.compile("[\u0600-\u06ff]")


def rows(path: Path, columns: Columns) -> Iterator[Row]:
    try:
        for row in stream_table(path, (columns.audio, columns.text)):
            if not row.lines:
                raise InputError(f"{path} is one JSON array; write it as one object a line")
            yield row
    except NoHeaderError as error:
        if not any("|" in line for line in text_lines(path)):
            raise InputError(f"{error}. Name them with --audio-column and --text-column") from None
        yield from _ljspeech_rows(path)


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


def _ljspeech_rows(path: Path) -> Iterator[Row]:
    """`id|text|normalised text`, in which a quote is an ordinary character."""
    for number, line in enumerate(text_lines(path), 1):
        name, *rest = fields = [field.strip() for field in line.split("|")]
        if not any(fields):
            continue
        # Trainers read the last text. Some layouts put a speaker before it, and some after.
        texts = list(filter(_ARABIC_SCRIPT.search, rest)) or list(filter(None, rest)) or [""]
        cells: dict[str, object] = {str(place): field for place, field in enumerate(fields, 1)}
        cells |= {"id": name, "text": texts[-1]}
        row = Row(cells, f"{path}, line {number}", range(number, number + 1))
        if not rest:
            raise row.error("no | between the clip's name and its text")
        yield row
