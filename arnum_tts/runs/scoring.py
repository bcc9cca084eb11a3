"""Scoring what already exists: a folder of audio, a file of transcripts, or a run."""

import shutil
from collections.abc import Callable
from pathlib import Path

from arnum_tts.errors import ClipError, InputError
from arnum_tts.listening.listener import Listener
from arnum_tts.listening.models import DEFAULT_LISTENER
from arnum_tts.progress import Track, log, untracked
from arnum_tts.runs.audio_folder import find_clips
from arnum_tts.runs.folder import (
    AUDIO,
    Run,
    finish_run,
    is_run,
    load_run,
    stored_clips,
    with_report,
)
from arnum_tts.runs.placing import claim, default_folder, folder_name, locked
from arnum_tts.runs.records import Result, RunInfo, Setup
from arnum_tts.runs.rows import announce_faults, blank_rows, listen_to, with_clip
from arnum_tts.runs.transcripts import read_transcripts
from arnum_tts.scoring.version import SCORER_VERSION
from arnum_tts.sets.catalogue import DEFAULT_SET, SetSource, load_set
from arnum_tts.sets.item import ItemSet
from arnum_tts.storage import digest, file_digest

_Choose = Callable[[RunInfo], Path]


def score(
    source: str | Path,
    *,
    set: SetSource | None = None,
    language: str | None = None,
    limit: int | None = None,
    engine: str | None = None,
    listener: str | Listener | None = None,
    cache: bool = True,
    cross_check: bool | None = None,
    out: str | Path | None = None,
    overwrite: bool = False,
    track: Track = untracked,
) -> Run:
    """Score a folder of audio or a file of transcripts, or listen to a run again.

    The arguments are the options of `arnum-tts score`. For a run, the listener and the
    cross-check default to its own; its stored result is never replaced.
    """
    path = Path(source)
    if not path.exists():
        raise InputError(f"there is no file or folder {path}")
    if out and overwrite and path.resolve().is_relative_to(Path(out).resolve()):
        raise InputError(f"overwriting {out} could destroy {path}; choose another --out")

    def choose(info: RunInfo) -> Path:
        return Path(out) if out else default_folder(info)

    if path.is_file():
        if listener is not None or limit is not None:
            raise InputError(f"{path} holds transcripts, so --listener and --limit do not apply")
        return _score_transcripts(path, set, language, engine, choose, overwrite)
    stored = load_run(path) if is_run(path) else None
    if cross_check is None:
        cross_check = stored is None or stored.info.setup.cross_check is not None
    if not isinstance(listener, Listener):
        name = listener or (stored and stored.info.listener_name) or DEFAULT_LISTENER
        listener = Listener(name, cache=cache, cross_check=cross_check)
    if stored is None:
        sentences = load_set(set or DEFAULT_SET, language, limit)
        return _score_audio(path, sentences, engine, listener, choose, overwrite, track)
    if limit or (set and load_set(set, language).fingerprint != stored.info.setup.fingerprint):
        raise InputError(f"{path} is a run with its own sentences; leave out --set and --limit")
    return _listen_again(stored, listener, Path(out) if out else None, overwrite, track)


def _score_transcripts(
    path: Path,
    source: SetSource | None,
    language: str | None,
    engine: str | None,
    choose: _Choose,
    overwrite: bool,
) -> Run:
    sentences, results, _ = read_transcripts(path, source, language)
    heard = digest(sorted((row.name, row.heard) for row in results))[:12]
    setup = Setup(
        set=sentences.name,
        fingerprint=sentences.fingerprint,
        engine={"name": engine or path.stem.removeprefix("results_"), "transcripts": heard},
        repeats=max(row.repeat for row in results),
    )
    info = RunInfo(setup=setup)
    announce_faults([row for row in results if row.outcome == "no_audio"], len(results))
    with claim(choose(info), info, sentences.items, overwrite) as started:
        return finish_run(started, results)


def _score_audio(
    path: Path,
    sentences: ItemSet,
    engine: str | None,
    listener: Listener,
    choose: _Choose,
    overwrite: bool,
    track: Track,
) -> Run:
    # Scoring transcripts, or a run whose transcripts are cached, needs no audio library.
    from arnum_tts.runs.recording import record

    name, clips = find_clips(path, sentences.items, engine)
    if sentences.name == DEFAULT_SET and any(c.stem.count("__") > 1 for c in clips.values()):
        log.warning("Scoring against the core set. For the original's sentences: --set original.")
    content = {stem: file_digest(clip) for stem, clip in clips.items() if clip.is_file()}
    setup = Setup(
        set=sentences.name,
        fingerprint=sentences.fingerprint,
        listener=listener.signature,
        engine={"name": name, "audio": digest(content)[:12]},
        cross_check=listener.cross_check_version,
    )
    info = RunInfo(setup=setup, listener_name=listener.name)

    def read(row: Result) -> bytes:
        if row.name not in clips:
            raise ClipError("the clip is missing")
        return clips[row.name].read_bytes()

    with claim(choose(info), info, sentences.items, overwrite) as started:
        rows = record(started, read, "Reading audio", track)
        return finish_run(started, listen_to(started.path, rows, listener, track))


def _listen_again(
    stored: Run, listener: Listener, out: Path | None, overwrite: bool, track: Track
) -> Run:
    clips = stored_clips(stored.path)
    if not clips:
        raise InputError(f"{stored.path} has no audio; `arnum-tts rescore` judges its transcripts")
    reasons = {row.name: row.reason for row in stored.results if not row.audio}
    rows = [
        with_clip(row, clips[row.name])
        if row.name in clips
        else Result.of(row, reason=reasons.get(row.name) or "the clip is missing")
        for row in blank_rows(stored)
    ]
    changes = {
        "listener": listener.signature,
        "scorer": SCORER_VERSION,
        "cross_check": listener.cross_check_version,
    }
    info = RunInfo(setup=stored.info.setup.model_copy(update=changes), listener_name=listener.name)
    with locked(stored.path):
        results = tuple(listen_to(stored.path, rows, listener, track))
        if out is None or out.resolve() == stored.path.resolve():
            if not stored.results:
                return finish_run(Run(stored.path, info, stored.items), results)
            if (info.setup, results) == (stored.info.setup, stored.results):
                return with_report(stored)
            home = stored.path.resolve() if stored.path.name in ("", "..") else stored.path
            name = f"{home.name}-{folder_name(Path(listener.name).name)}"
            out = default_folder(info, resume=False, base=home.with_name(name))
    with claim(out, info, stored.items, overwrite) as started:
        shutil.copytree(stored.path / AUDIO, started.path / AUDIO, dirs_exist_ok=True)
        return finish_run(started, results)
