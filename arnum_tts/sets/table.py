"""Reading users' JSON Lines and CSV files into rows that know where they came from."""

import csv
import json
import re
from collections.abc import Iterable, Iterator, Sequence
from itertools import chain, islice
from pathlib import Path
from typing import NamedTuple

from arnum_tts.errors import InputError

MAX_FILE_BYTES = 200_000_000
MAX_ROWS = 200_000
_DELIMITERS = ",;\t|"
_LINES_ABOVE_HEADER = 20
_UNDECODED = re.compile(r"[\udc80-\udcff]")

# The names under which one column may come.
Names = Sequence[str]


class NoHeaderError(InputError):
    """No line near the top of a CSV file names the columns."""


class Row(NamedTuple):
    """`cells` has lower-case column names; `place` names the file and line, for errors.

    `lines` are the row's own lines in the file, counted from 1.
    """

    cells: dict[str, object]
    place: str
    lines: range = range(0)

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
    if path.is_file() and path.stat().st_size > MAX_FILE_BYTES:
        raise InputError(f"{path} is over the limit of {MAX_FILE_BYTES // 10**6} MB")
    rows = list(islice(stream_table(path, [[column] for column in columns]), MAX_ROWS + 1))
    if len(rows) > MAX_ROWS:
        raise InputError(f"{path} has more than {MAX_ROWS:,} rows, which is the limit")
    if not rows:
        raise InputError(f"{path} has no rows")
    for row in rows:
        if missing := [column for column in columns if column not in row.cells]:
            raise row.error(f"no {' or '.join(missing)}; the row has {', '.join(row.cells)}")
    return rows


def stream_table(path: Path, columns: Sequence[Names]) -> Iterator[Row]:
    """The rows one by one, from a file of any size. `columns` tell a CSV file's header."""
    first = next(filter(str.strip, text_lines(path)), "").lstrip()
    if path.suffix.lower() in (".jsonl", ".ndjson", ".json") or first.startswith("{"):
        return _json_rows(path, text_lines(path), first.startswith("["))
    return _csv_rows(path, text_lines(path), columns)


def text_lines(path: Path) -> Iterator[str]:
    try:
        with path.open(encoding="utf-8-sig", errors="surrogateescape") as file:
            for number, line in enumerate(file, 1):
                if _UNDECODED.search(line):
                    raise InputError(
                        f"{path}, line {number}: not UTF-8 text; "
                        "save the file as CSV UTF-8 or JSON Lines"
                    )
                yield line
    except OSError as error:
        raise InputError(f"cannot read {path}: {error.strerror}") from error


def column_name(name: str) -> str:
    return name.strip().lower()


def _json_rows(path: Path, lines: Iterable[str], is_array: bool) -> Iterator[Row]:
    # Numbers stay as written: as floats, long ones would change their value.
    decoder = json.JSONDecoder(parse_int=str, parse_float=str, parse_constant=lambda _: None)
    for number, line in enumerate(["".join(lines)] if is_array else lines, 1):
        if not line.strip():
            continue
        try:
            parsed = decoder.decode(line.removesuffix("\n"))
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
                cells = {column_name(name): cell for name, cell in record.items()}
                yield Row(cells, place, range(0) if is_array else range(number, number + 1))


def _csv_rows(path: Path, lines: Iterator[str], columns: Sequence[Names]) -> Iterator[Row]:
    top = list(islice(lines, _LINES_ABOVE_HEADER))
    header_line, delimiter, header = _find_header(path, top, columns)
    if repeated := {name for name in header if name and header.count(name) > 1}:
        raise InputError(f"{path}, line {header_line}: the column {min(repeated)} comes twice")
    reader = csv.reader(
        chain(top[header_line:], lines), delimiter=delimiter, strict=True, skipinitialspace=True
    )
    while True:
        first = header_line + reader.line_num + 1
        place = f"{path}, line {first}"
        try:
            cells = next(reader, None)
        except csv.Error as error:
            raise InputError(f"{place}: broken CSV quoting: {error}") from error
        if cells is None:
            return
        if not "".join(cells).strip() or list(map(column_name, cells)) == header:
            continue
        if "".join(cells[len(header) :]).strip():
            raise InputError(
                f"{place}: {len(cells)} cells under {len(header)} columns; "
                f"put quotes around a cell that holds {delimiter!r}"
            )
        own_lines = range(first, header_line + reader.line_num + 1)
        yield Row(dict(zip(header, cells, strict=False)), place, own_lines)


def _find_header(
    path: Path, lines: list[str], columns: Sequence[Names]
) -> tuple[int, str, list[str]]:
    """The first line that names the columns, under whichever delimiter makes it do so."""
    for number, line in enumerate(lines, 1):
        for delimiter in _DELIMITERS:
            cells = next(csv.reader([line[:10_000]], delimiter=delimiter, skipinitialspace=True))
            header = [column_name(name) for name in cells]
            if all(set(names) & set(header) for names in columns):
                while not header[-1]:
                    header.pop()
                return number, delimiter, header
    first = next((line.strip()[:80] for line in lines if line.strip()), None)
    found = f"the file starts with {first!r}" if first else "the file is empty"
    wanted = " and ".join(names[0] for names in columns)
    raise NoHeaderError(f"{path}: no header row with the columns {wanted}; {found}")
