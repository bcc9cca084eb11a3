"""LJSpeech's manifest: `id|text|normalised text`, with no header."""

import csv
import re
from collections.abc import Iterator
from pathlib import Path

from arnum_tts.sets.table import Row, text_lines

_ARABIC_SCRIPT = re.compile("[\u0600-\u06ff]")
# What a spreadsheet saves in place of the bar.
_AFTER_NAME = re.compile("[\t;,]")


def delimiter_of(path: Path) -> str | None:
    """None when the first line is no clip's, and so more likely a header."""
    first = next((line for _, line in _lines(path)), "")
    if "|" in first:
        return "|"
    found = _AFTER_NAME.search(first)
    return found[0] if found and _ARABIC_SCRIPT.search(first) else None


def rows(path: Path, delimiter: str) -> Iterator[Row]:
    """The cells are `id`, `text`, and each field under its number."""
    width = 0
    for number, line in _lines(path):
        # In LJSpeech itself a quote is an ordinary character.
        is_quoted = delimiter != "|" or line.startswith('"')
        split = next(csv.reader([line], delimiter=delimiter)) if is_quoted else line.split("|")
        name, *rest = fields = [field.strip() for field in split]
        # Trainers read the last text. Some layouts put a speaker before it, and some after.
        texts = list(filter(_ARABIC_SCRIPT.search, rest)) or list(filter(None, rest)) or [""]
        cells: dict[str, object] = {str(place): field for place, field in enumerate(fields, 1)}
        cells |= {"id": name, "text": texts[-1]}
        row = Row(cells, f"{path}, line {number}", range(number, number + 1))
        width = width or len(fields)
        if not rest:
            raise row.error(f"no {delimiter!r} between the clip's name and its text")
        if delimiter != "|" and len(fields) != width:
            raise row.error(
                f"{len(fields)} cells, where the first row has {width}; "
                f"put quotes around a cell that holds {delimiter!r}"
            )
        yield row


def _lines(path: Path) -> Iterator[tuple[int, str]]:
    for number, line in enumerate(text_lines(path), 1):
        if re.search(r'[^\s|;,"]', line) and not re.fullmatch(r"sep=.\s*", line):
            yield number, line
