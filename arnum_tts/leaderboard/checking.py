"""Opening entries without taking their word for anything that can be worked out again."""

from collections.abc import Iterator, Mapping, Sequence
from functools import cache
from itertools import islice
from pathlib import Path
from typing import NamedTuple

from arnum_tts.errors import ArnumError, InputError
from arnum_tts.frontends import frontend_named
from arnum_tts.leaderboard.entry import (
    ENTRIES,
    FORMAT_VERSION,
    INFO,
    ROWS,
    Count,
    Entry,
    EntryInfo,
    EntryRow,
    scores_of,
)
from arnum_tts.runs.records import Result, Setup
from arnum_tts.runs.rows import judged
from arnum_tts.runs.stored import read_numbered_lines, read_versioned
from arnum_tts.scoring.signature import GIVEN_TRANSCRIPTS
from arnum_tts.scoring.version import SCORER_VERSION
from arnum_tts.sets.catalogue import PUBLISHED, load_set
from arnum_tts.sets.item import Item

_FAULTS_SHOWN = 5
_MOST_TAKES = 999


class Opened(NamedTuple):
    """`stored` has the entry's own rows, in the order of its results."""

    entry: Entry
    stored: Sequence[EntryRow]

    @property
    def is_outdated(self) -> bool:
        return self.entry.info.setup.scorer != SCORER_VERSION


def open_board(board: Path) -> list[Opened]:
    """Every entry, or one error that lists what is wrong with each that fails."""
    if not board.is_dir():
        raise InputError(f"there is no leaderboard folder {board}; name one with --board")
    opened, faults = [], []
    names: dict[object, Path] = {}
    for folder in sorted((board / ENTRIES).glob("[!.]*")):
        try:
            opened.append(one := open_entry(folder))
        except ArnumError as error:
            faults.append(str(error))
            continue
        if (twin := names.setdefault((one.entry.board, one.entry.label), folder)) != folder:
            faults.append(f"{folder}: {twin} is on the same board under the same name")
    if faults:
        raise InputError("\n".join([f"entries that fail the check: {len(faults)}", *faults]))
    return opened


def open_entry(folder: Path) -> Opened:
    info = read_versioned(folder / INFO, EntryInfo, FORMAT_VERSION)
    if strays := sorted({path.name for path in folder.glob("[!.]*")} - {INFO, ROWS}):
        raise InputError(f"{folder / strays[0]}: an entry holds only {INFO} and {ROWS}, no audio")
    rows = read_numbered_lines(folder / ROWS, EntryRow)
    return verified(folder, info, rows)


def verified(folder: Path, info: EntryInfo, rows: Mapping[int, EntryRow]) -> Opened:
    """`rows` are by their line. The verdicts of an earlier scorer can only be added up."""
    try:
        items = published_items(info.setup)
    except ArnumError as error:
        raise InputError(f"{folder}: {error}") from error
    _refuse(_coverage_faults(folder / ROWS, info.setup, items, rows))
    results = {
        line: _judged(f"{folder / ROWS}, line {line}", info.setup, items[row.id, row.form], row)
        for line, row in rows.items()
    }
    opened = Opened(Entry(folder, info, tuple(results.values())), list(rows.values()))
    if not opened.is_outdated:
        _refuse(
            f"{folder / ROWS}, line {line}: stored as {row.outcome} with recovered "
            f"{str(row.recovered).lower()}, but the transcript gives {results[line].outcome}"
            for line, row in rows.items()
            if (row.outcome, row.recovered) != (results[line].outcome, results[line].recovered)
        )
    claimed = [results[n].model_copy(update={"recovered": r.recovered}) for n, r in rows.items()]
    _refuse(_score_faults(folder / INFO, info.scores, scores_of(claimed)))
    return opened


def published_items(setup: Setup) -> Mapping[tuple[str, str], Item]:
    if setup.set not in PUBLISHED:
        raise InputError(
            f"the board takes whole runs of a published set ({', '.join(PUBLISHED)}), "
            f"and this one is of {setup.set}"
        )
    if setup.fingerprint != PUBLISHED[setup.set].fingerprint:
        raise InputError(f"{setup.fingerprint} is not the fingerprint of the set {setup.set}")
    if not 1 <= setup.repeats * (len(setup.voices) or 1) <= _MOST_TAKES:
        raise InputError(f"repeats times voices must be from 1 to {_MOST_TAKES}")
    frontend_named(setup.frontend)
    return _items_of(setup.set)


@cache
def _items_of(name: str) -> Mapping[tuple[str, str], Item]:
    return {(item.id, item.form): item for item in load_set(name).items}


def _coverage_faults(
    path: Path, setup: Setup, items: Mapping[tuple[str, str], Item], rows: Mapping[int, EntryRow]
) -> Iterator[str]:
    takes = setup.takes
    lines: dict[tuple[str, str, int], int] = {}
    for line, row in rows.items():
        place, item = f"{path}, line {line}", items.get((row.id, row.form))
        if item is None:
            yield f"{place}: the set {setup.set} has no id {row.id!r} in the form {row.form!r}"
        elif (row.text, row.expect) != (item.text, item.expect):
            yield f"{place}: the text or expect of {item.file_stem()} has been changed"
        if row.repeat not in takes:
            yield f"{place}: repeat is {row.repeat}, but the run has {len(takes)}"
        if (first := lines.setdefault((row.id, row.form, row.repeat), line)) != line:
            yield f"{place}: the row is repeated from line {first}"
        if row.heard and not row.audio_sha256 and setup.listener != GIVEN_TRANSCRIPTS:
            yield f"{place}: there is a transcript, but no hash of its audio"
        if row.identified is not None and not (setup.cross_check and row.audio_sha256):
            yield f"{place}: identified is set, but the row had no cross-check"
    for key, item in items.items():
        for repeat in takes:
            if (*key, repeat) not in lines:
                yield f"{path}: the row {item.file_stem(repeat)} is missing"


def _judged(place: str, setup: Setup, item: Item, row: EntryRow) -> Result:
    silent = row.outcome == "no_audio" and not row.heard
    result = Result.of(
        item,
        **row.model_dump(include={"repeat", "heard", "identified", "audio_sha256"}),
        voice=setup.takes[row.repeat],
        reason="no audio" if silent else None,
    )
    try:
        return judged(result)
    except InputError as error:
        raise InputError(f"{place}: {error}") from error


def _score_faults(
    path: Path, stored: Mapping[str, Count], counted: Mapping[str, Count]
) -> Iterator[str]:
    for name in {**counted, **stored}:
        if stored.get(name) != counted.get(name):
            said, found = (
                f"{c.recovered}/{c.total}" if c else "none"
                for c in (stored.get(name), counted.get(name))
            )
            yield f"{path}: the score for {name} is stored as {said}, but the rows give {found}"


def _refuse(faults: Iterator[str]) -> None:
    if shown := list(islice(faults, _FAULTS_SHOWN)):
        more = sum(1 for _ in faults)
        raise InputError("\n".join(shown) + (f"\n  and {more} more" if more else ""))
