"""Holding an entry against its audio: the hash of every clip, and a second listen to a sample."""

import random
from collections.abc import Mapping, Sequence
from pathlib import Path

from pydantic import BaseModel

from arnum_tts.errors import InputError
from arnum_tts.leaderboard.entry import FORMAT_VERSION, Entry
from arnum_tts.listening.listener import Listener
from arnum_tts.progress import Track
from arnum_tts.runs.folder import stored_clips
from arnum_tts.runs.records import Result
from arnum_tts.runs.rows import hear
from arnum_tts.runs.stored import read_versioned
from arnum_tts.storage import file_digest, write_whole

AUDIO_CHECKS = "audio-checks.json"


class AudioCheck(BaseModel, frozen=True):
    """Of the `clips` whose hashes fit, `heard_again` were listened to and `agreed` ended alike."""

    evidence: str
    clips: int
    heard_again: int
    agreed: int


class AudioChecks(BaseModel):
    """Kept outside the entries, so that a submission cannot vouch for itself unnoticed."""

    format_version: int = FORMAT_VERSION
    entries: dict[str, AudioCheck] = {}

    @classmethod
    def load(cls, board: Path) -> "AudioChecks":
        path = board / AUDIO_CHECKS
        return read_versioned(path, cls, FORMAT_VERSION) if path.exists() else cls()

    def save(self, board: Path) -> None:
        self.entries = dict(sorted(self.entries.items()))
        write_whole(board / AUDIO_CHECKS, self.model_dump_json(indent=2) + "\n")

    def of(self, entry: Entry) -> AudioCheck | None:
        """None as well when the entry has changed since it was checked."""
        check = self.entries.get(entry.path.name)
        return check if check and check.evidence == entry.evidence else None


class AudioMismatchError(InputError):
    """The clips are the entry's own, but they do not say what it claims."""


def clips_in(source: Path) -> dict[str, Path]:
    """The files of a run's audio, or of a plain folder, by their names without the extension."""
    if not source.is_dir():
        raise InputError(f"there is no folder of audio {source}")
    found = stored_clips(source) or {path.stem: path for path in source.glob("[!.]*")}
    return {name: path for name, path in found.items() if path.is_file()}


def owners(entries: Sequence[Entry], source: Path, clips: Mapping[str, Path]) -> list[Entry]:
    """The entries whose every clip is there, with its stored hash.

    A front end may change no clip, and listeners share audio, so there can be several.
    """
    hashes = {name: file_digest(path) for name, path in clips.items()}
    lacking = {
        entry.path: [row.name for row in _voiced(entry) if hashes.get(row.name) != row.audio_sha256]
        for entry in entries
    }
    fitting = [entry for entry in entries if len(lacking[entry.path]) < len(_voiced(entry))]
    if not fitting:
        raise InputError(f"no clip in {source} has the name and hash of any entry's audio")
    if whole := [entry for entry in fitting if not lacking[entry.path]]:
        return whole
    nearest = min(fitting, key=lambda entry: len(lacking[entry.path]) / len(_voiced(entry)))
    names = lacking[nearest.path]
    raise InputError(
        f"{source} is not the audio of {nearest.path}: {len(names)} of its "
        f"{len(_voiced(nearest))} clips are missing or have another hash, such as {names[0]}"
    )


def listen_again(
    entry: Entry,
    clips: Mapping[str, Path],
    listener: Listener,
    sample: int,
    tolerate: int,
    track: Track,
) -> AudioCheck:
    setup = entry.info.setup
    # After the model come the decoding settings, whose precision goes with the hardware.
    if listener.signature.partition(",")[0] != setup.listener.partition(",")[0]:
        raise InputError(f"{entry.path} was heard by {setup.listener}, not {listener.signature}")
    rows = _sample(_voiced(entry), sample)
    blank = {"recovered": False, "outcome": "no_audio", "identified": None}
    unheard = [row.model_copy(update=blank) for row in rows]
    again = hear(unheard, [clips[row.name] for row in rows], listener, None, track)
    same_check = listener.cross_check_version == setup.cross_check
    differing = [
        f"{old.name}: stored as {_ending(old)}, heard again as {_ending(new)}"
        for old, new in zip(rows, again, strict=True)
        if old.recovered != new.recovered or (same_check and old.identified != new.identified)
    ]
    if len(differing) > tolerate:
        head = f"{entry.path}: {len(differing)} of {len(rows)} clips ended otherwise this time"
        raise AudioMismatchError("\n  ".join([head, *differing]))
    return AudioCheck(
        evidence=entry.evidence,
        clips=len(_voiced(entry)),
        heard_again=len(rows),
        agreed=len(rows) - len(differing),
    )


def _voiced(entry: Entry) -> list[Result]:
    return [row for row in entry.results if row.audio_sha256]


def _sample(rows: Sequence[Result], size: int) -> list[Result]:
    """At least half recovered rows, where padding would hide. Unseeded, so none can foresee it."""
    shuffled = random.SystemRandom().sample(rows, len(rows))
    claimed = [row for row in shuffled if row.recovered][: (size + 1) // 2]
    taken = {row.name for row in claimed}
    return [*claimed, *(row for row in shuffled if row.name not in taken)][:size]


def _ending(row: Result) -> str:
    checked = "" if row.identified is None else f", identified {str(row.identified).lower()}"
    return f"{row.outcome} ({row.heard!r}{checked})"
