"""Packing a run into the leaderboard folder."""

from pathlib import Path

from pydantic import ValidationError

from arnum_tts.errors import InputError
from arnum_tts.leaderboard import DEFAULT_BOARD
from arnum_tts.leaderboard.checking import published_items, verified
from arnum_tts.leaderboard.entry import (
    ENTRIES,
    INFO,
    Entry,
    EntryInfo,
    EntryRow,
    scores_of,
)
from arnum_tts.progress import log
from arnum_tts.reports.wording import engine_label, listener_label
from arnum_tts.runs.folder import Run, finished_run
from arnum_tts.runs.placing import folder_name
from arnum_tts.runs.rows import judged
from arnum_tts.runs.sharing import shareable
from arnum_tts.scoring.version import SCORER_VERSION
from arnum_tts.storage import digest


def submit(
    run: Run | str | Path,
    board: str | Path = DEFAULT_BOARD,
    *,
    name: str | None = None,
    note: str | None = None,
    overwrite: bool = False,
) -> Entry:
    """Write a run's transcripts and audio hashes as an entry. No audio or error text goes in."""
    run = finished_run(run)
    info = _entry_info(run, name, note)
    folder = Path(board) / ENTRIES / _folder_for(info)
    rows = dict(enumerate(map(EntryRow.of, run.results), 1))
    # Checked under the run's own path, so that an error points to where the fault lies.
    entry = Entry(folder, info, verified(run.path, info, rows).entry.results)
    if not overwrite and (folder / INFO).exists():
        raise InputError(f"{folder} exists: pass --overwrite to replace it, or another --name")
    if silent := entry.summary.overall.outcomes["no_audio"]:
        log.warning(f"{silent} utterances have no audio, and count as lost on the board.")
    entry.save()
    return entry


def _entry_info(run: Run, name: str | None, note: str | None) -> EntryInfo:
    setup = shareable(run.info.setup)
    try:
        published_items(setup)
    except InputError as error:
        raise InputError(f"{run.path}: {error}") from error
    if setup.scorer != SCORER_VERSION or any(judged(r).outcome != r.outcome for r in run.results):
        raise InputError(
            f"{run.path} has other verdicts than today's scorer gives: "
            f"run `arnum-tts rescore {run.path}` first"
        )
    local = setup.listener.startswith("folder@")
    try:
        return EntryInfo(
            name=(name or "").strip() or None,
            note=note,
            setup=setup,
            listener_name=None if local else run.info.listener_name,
            scores=scores_of(run.results),
        )
    except ValidationError as error:
        first = error.errors()[0]
        raise InputError(f"--{first['loc'][0]}: {first['msg']}") from error


def _folder_for(info: EntryInfo) -> str:
    """Readable, and the same only for the same name on the same board."""
    setup, label = info.setup, engine_label(info.setup, info.name)
    words = folder_name(setup.set, label.removesuffix(" front end"), listener_label(setup)).lower()
    return f"{words}-{digest(label, setup.listener)[:4]}"
