"""Filling a run's audio folder, and keeping what is already there."""

from collections.abc import Callable, Sequence
from pathlib import Path

from arnum_tts.engines.calling import clip_from, side_by_side
from arnum_tts.errors import ArnumError, ClipError
from arnum_tts.listening.audio import audible, decode
from arnum_tts.progress import Track, log
from arnum_tts.runs.folder import AUDIO, Run, stored_clips
from arnum_tts.runs.records import Result
from arnum_tts.runs.rows import announce_faults, blank_rows, with_clip
from arnum_tts.storage import write_whole

Producer = Callable[[Result], bytes]


def record(run: Run, produce: Producer, title: str, track: Track, workers: int = 1) -> list[Result]:
    """A row for each utterance, with its `audio`, or with the `reason` why it has none."""
    rows, stored = blank_rows(run), stored_clips(run.path)
    failed = {row.name for row in run.results if row.outcome == "no_audio"}
    kept = {name: path for name, path in stored.items() if name not in failed and _is_sound(path)}
    if kept:
        log.warning(
            f"{run.path} already holds {len(kept)} of these {len(rows)} clips, and they are kept. "
            "Pass --overwrite to make them again."
        )
    missing = [row for row in rows if row.name not in kept]

    def make(row: Result) -> Result:
        if row.name in stored:
            stored[row.name].unlink()
        return _record_one(run.path, row, produce)

    recorded = track(side_by_side(make, missing, workers), title, len(missing))
    made = {row.name: row for row in recorded}
    rows = [made.get(row.name) or with_clip(row, kept[row.name]) for row in rows]
    _refuse_if_no_clip(rows)
    return rows


def announce_unrecorded(rows: Sequence[Result]) -> None:
    announce_faults([row for row in rows if row.reason], len(rows))


def _record_one(folder: Path, row: Result, produce: Producer) -> Result:
    try:
        content, clip = clip_from(lambda: produce(row))
    except ClipError as error:
        return Result.of(row, reason=str(error))
    path = folder / AUDIO / (row.name + clip.suffix)
    write_whole(path, content)
    return with_clip(row, path)


def _is_sound(path: Path) -> bool:
    try:
        audible(decode(path).samples)
    except ClipError:
        return False
    return True


def _refuse_if_no_clip(rows: Sequence[Result]) -> None:
    if not any(row.audio for row in rows):
        raise ArnumError(
            f"there is no clip for any of the {len(rows)} utterances, so there is no score. "
            f"The first, {rows[0].name}: {rows[0].reason}"
        )
