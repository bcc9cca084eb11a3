"""Manifests that are Parquet or Arrow, as Hugging Face datasets are. They may hold the audio."""

from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from itertools import count, islice
from pathlib import Path
from typing import Any

import pyarrow as pa  # type: ignore[import-untyped]
from pyarrow import parquet

from arnum_tts.corpus.columns import Columns
from arnum_tts.errors import InputError
from arnum_tts.sets.table import Row, column_name

SUFFIXES = (".parquet", ".arrow")
_BATCH_ROWS = 32


def rows(path: Path, columns: Columns) -> Iterator[Row]:
    numbers = count(1)
    with _opened(path) as (_, batches):
        for batch in batches:
            for start in range(0, len(batch), _BATCH_ROWS):
                for record in batch.slice(start, _BATCH_ROWS).to_pylist():
                    cells = {column_name(name): _cell(value) for name, value in record.items()}
                    yield Row(cells, f"{path}, row {next(numbers)}")


def copy_kept(path: Path, columns: Columns, kept: Iterable[bool], target: Path) -> None:
    """Always as Parquet, which `load_dataset` reads with no files beside it."""
    verdicts = iter(kept)
    with (
        _opened(path) as (schema, batches),
        parquet.ParquetWriter(target.with_suffix(".parquet"), schema) as writer,
    ):
        for batch in batches:
            chosen = batch.filter(pa.array(list(islice(verdicts, len(batch))), pa.bool_()))
            if len(chosen):
                writer.write_batch(chosen)


@contextmanager
def _opened(path: Path) -> Iterator[tuple[Any, Iterable[Any]]]:
    with path.open("rb") as file:
        try:
            if path.suffix.lower() == ".arrow":
                stream = pa.ipc.open_stream(file)
                yield stream.schema, stream
            else:
                # Without a buffer, a row group's whole column is read at once.
                table = parquet.ParquetFile(file, pre_buffer=False, buffer_size=2**20)
                yield table.schema_arrow, table.iter_batches(_BATCH_ROWS)
        except pa.ArrowException as error:
            raise InputError(f"{path} cannot be read as a dataset: {error}") from error


def _cell(value: object) -> object:
    """Numbers become text, as they are in the other manifests."""
    return str(value) if isinstance(value, int | float) else value
