"""Checking a whole leaderboard, and writing its pages."""

from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path
from typing import NamedTuple

from arnum_tts.errors import InputError
from arnum_tts.leaderboard import DEFAULT_BOARD, DEFAULT_SAMPLE, audio_check, words
from arnum_tts.leaderboard.audio_check import AudioCheck, AudioChecks, AudioMismatchError
from arnum_tts.leaderboard.checking import Opened, open_board
from arnum_tts.leaderboard.credited import count_original, load_credited
from arnum_tts.leaderboard.entry import Entry, scores_of
from arnum_tts.leaderboard.ranking import boards
from arnum_tts.listening.listener import Listener
from arnum_tts.progress import Track, untracked
from arnum_tts.reports.rendering import render, write_page
from arnum_tts.runs.rescoring import Movement
from arnum_tts.scoring.version import SCORER_VERSION
from arnum_tts.sets.item import FORMS

_PAGES = {"README.md": "leaderboard.md", "index.html": "leaderboard.html"}


class Built(NamedTuple):
    """`rescored` has the entries that an earlier scorer had judged, by their folders."""

    pages: list[Path]
    rescored: dict[Path, Movement]


def check(board: str | Path = DEFAULT_BOARD) -> list[Entry]:
    """The entries, if all of them are sound and the pages say what they say."""
    board = Path(board)
    entries = _current_entries(board)
    for path, content in _pages(board, entries).items():
        if path.exists() and path.read_text(encoding="utf-8", errors="replace") != content:
            raise InputError(
                f"{path} does not show what the entries give: run `arnum-tts leaderboard build`"
            )
    return entries


def check_audio(
    audio: str | Path,
    board: str | Path = DEFAULT_BOARD,
    *,
    sample: int = DEFAULT_SAMPLE,
    tolerate: int = 0,
    listener: str | Listener | None = None,
    track: Track = untracked,
) -> dict[Path, AudioCheck]:
    """Check the entries that this audio belongs to, and show the result on the pages."""
    if sample < 1 or not 0 <= tolerate < sample:
        raise InputError("the sample must be 1 or more, and larger than what is tolerated")
    board, clips = Path(board), audio_check.clips_in(Path(audio))
    entries, checks, passed = _current_entries(board), AudioChecks.load(board), {}
    try:
        for entry in audio_check.owners(entries, Path(audio), clips):
            ears = _listener_for(entry, listener)
            try:
                found = audio_check.listen_again(entry, clips, ears, sample, tolerate, track)
            except AudioMismatchError:
                checks.entries.pop(entry.path.name, None)
                raise
            checks.entries[entry.path.name] = passed[entry.path] = found
    finally:
        if checks != AudioChecks.load(board):
            checks.save(board)
            _write_pages(board, entries)
    return passed


def build(board: str | Path = DEFAULT_BOARD, original: str | Path | None = None) -> Built:
    """Bring every entry to today's scorer, and write the pages.

    `original` is a folder with the original benchmark's results files, to count them again.
    """
    board = Path(board)
    opened = open_board(board)
    if original is not None:
        count_original(Path(original)).save(board)
    entries = [_rescored(one.entry) if one.is_outdated else one.entry for one in opened]
    moved = {one.entry.path: _movement(one) for one in opened if one.is_outdated}
    return Built(_write_pages(board, entries), moved)


def _current_entries(board: Path) -> list[Entry]:
    opened = open_board(board)
    if outdated := [str(one.entry.path) for one in opened if one.is_outdated]:
        raise InputError(
            f"another scorer than today's ({SCORER_VERSION}) judged {', '.join(outdated)}: "
            "`arnum-tts leaderboard build` rescores every entry"
        )
    return [one.entry for one in opened]


def _rescored(entry: Entry) -> Entry:
    setup = entry.info.setup.model_copy(update={"scorer": SCORER_VERSION})
    info = entry.info.model_copy(update={"setup": setup, "scores": scores_of(entry.results)})
    (rescored := replace(entry, info=info)).save()
    return rescored


def _movement(opened: Opened) -> Movement:
    return Movement([row.recovered for row in opened.stored], opened.entry.results)


def _listener_for(entry: Entry, asked: str | Listener | None) -> Listener:
    if isinstance(asked, Listener):
        return asked
    if (name := asked or entry.info.listener_name) is None:
        raise InputError(f"{entry.path} was heard by a local model; give it with --listener")
    # A cached transcript would only repeat what the submitter's own machine heard.
    return Listener(name, cache=False, cross_check=entry.info.setup.cross_check is not None)


def _pages(board: Path, entries: Sequence[Entry]) -> dict[Path, str]:
    values = {
        "boards": boards(entries),
        "audio_checks": AudioChecks.load(board),
        "credited": load_credited(board),
        "forms": FORMS,
        "words": words,
    }
    return {board / name: render(template, **values) for name, template in _PAGES.items()}


def _write_pages(board: Path, entries: Sequence[Entry]) -> list[Path]:
    pages = _pages(board, entries)
    for path, content in pages.items():
        write_page(path, content)
    return list(pages)
