"""Reading users' JSON Lines and CSV files into rows that know where they came from."""

import csv
import io
import json
import re
from collections.abc import Iterator, Sequence
from itertools import islice
from pathlib import Path
from typing import NamedTuple

from arnum_tts.errors import InputError

MAX_FILE_BYTES = 200_000_000
MAX_ROWS = 200_000
_DELIMITERS = ",;\t|"
_LINES_ABOVE_HEADER = 20


class Row(NamedTuple):
    """`cells` has lower-case column names; `place` names the file and line, for errors."""

    cells: dict[str, object]
    place: str

    def text(self, column: str) -> str:
        """A cell as text. An absent or null one is empty."""
        cell = self.cells.get(column)
        if cell is None:
            return ""
        if not isinstance(cell, str):
            raise self.error(f"{column} must be text, not {json.dumps(cell)[:40]}")
        return cell

    def error(self, cause: object) -> InputError:
        return InputError(f"{self.place}: {cause}")


def read_table(path: Path, columns: Sequence[str]) -> list[Row]:
    """Read every row that is not empty. Each must have all of `columns`."""
    content = _read_text(path)
    is_json = path.suffix.lower() in (".jsonl", ".ndjson", ".json") or re.match(r"\s*\{", content)
    reader = _json_rows(path, content) if is_json else _csv_rows(path, content, columns)
    rows = list(islice(reader, MAX_ROWS + 1))
    if len(rows) > MAX_ROWS:
        raise InputError(f"{path} has more than {MAX_ROWS:,} rows, which is the limit")
    if not rows:
        raise InputError(f"{path} has no rows")
    for row in rows:
        if missing := [column for column in columns if column not in row.cells]:
            raise row.error(f"no {' or '.join(missing)}; the row has {', '.join(row.cells)}")
    return rows


def _read_text(path: Path) -> str:
    try:
        if path.stat().st_size > MAX_FILE_BYTES:
            raise InputError(f"{path} is over the limit of {MAX_FILE_BYTES // 10**6} MB")
        return path.read_text(encoding="utf-8-sig")
    except OSError as error:
        raise InputError(f"cannot read {path}: {error.strerror}") from error
    except UnicodeDecodeError as error:
        line = error.object.count(b"\n", 0, error.start) + 1
        raise InputError(
            f"{path}, line {line}: not UTF-8 text; save the file as CSV UTF-8 or JSON Lines"
        ) from error


def _column_name(name: str) -> str:
    return name.strip().lower()


def _json_rows(path: Path, content: str) -> Iterator[Row]:
    # Numbers stay as written: as floats, long ones would change their value.
    decoder = json.JSONDecoder(parse_int=str, parse_float=str, parse_constant=lambda _: None)
    is_array = re.match(r"\s*\[", content)
    for number, line in enumerate([content] if is_array else content.split("\n"), 1):
        if not line.strip():
            continue
        try:
            parsed = decoder.decode(line)
            if "\\ud" in line.lower():
                json.dumps(parsed, ensure_ascii=False).encode()
        except json.JSONDecodeError as error:
            place = f"{path}, line {number + error.lineno - 1}"
            raise InputError(f"{place}: not JSON Lines, one object a line: {error.msg}") from error
        except (RecursionError, UnicodeEncodeError) as error:
            raise InputError(f"{path}, line {number}: unreadable JSON: {error}") from error
        for index, record in enumerate(parsed if is_array else [parsed], 1):
            place = f"{path}, row {index}" if is_array else f"{path}, line {number}"
            if not isinstance(record, dict):
                raise InputError(f"{place}: a row must be a JSON object")
            if record:
                yield Row({_column_name(name): cell for name, cell in record.items()}, place)


def _csv_rows(path: Path, content: str, columns: Sequence[str]) -> Iterator[Row]:
    lines = list(io.StringIO(content))
    header_line, delimiter, header = _find_header(path, lines, columns)
    if repeated := {name for name in header if name and header.count(name) > 1}:
        raise InputError(f"{path}, line {header_line}: the column {min(repeated)} comes twice")
    reader = csv.reader(
        lines[header_line:], delimiter=delimiter, strict=True, skipinitialspace=True
    )
    while True:
        place = f"{path}, line {header_line + reader.line_num + 1}"
        try:
            cells = next(reader, None)
        except csv.Error as error:
            raise InputError(f"{place}: broken CSV quoting: {error}") from error
        if cells is None:
            return
        if not "".join(cells).strip() or list(map(_column_name, cells)) == header:
            continue
        if "".join(cells[len(header) :]).strip():
            raise InputError(
                f"{place}: {len(cells)} cells under {len(header)} columns; "
                f"put quotes around a cell that holds {delimiter!r}"
            )
        yield Row(dict(zip(header, cells, strict=False)), place)


def _find_header(
    path: Path, lines: list[str], columns: Sequence[str]
) -> tuple[int, str, list[str]]:
    """The first line that names the columns, under whichever delimiter makes it do so."""
    for number, line in enumerate(lines[:_LINES_ABOVE_HEADER], 1):
        for delimiter in _DELIMITERS:
            cells = next(csv.reader([line[:10_000]], delimiter=delimiter, skipinitialspace=True))
            header = [_column_name(name) for name in cells]
            if set(columns) <= set(header):
                while not header[-1]:
                    header.pop()
                return number, delimiter, header
    first = next((line.strip()[:80] for line in lines if line.strip()), None)
    found = f"the file starts with {first!r}" if first else "the file is empty"
    raise InputError(f"{path}: no header row with the columns {' and '.join(columns)}; {found}")
