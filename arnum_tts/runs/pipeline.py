"""The main job: synthesise, listen, judge, and write a run folder."""

from collections.abc import Mapping, Sequence
from pathlib import Path

from arnum_tts.engines.base import DEFAULT_TIMEOUT, EngineConfig, concurrency_of
from arnum_tts.engines.function import Function
from arnum_tts.engines.registry import EngineSource
from arnum_tts.errors import InputError
from arnum_tts.frontends import frontend_named
from arnum_tts.listening.listener import Listener
from arnum_tts.listening.models import DEFAULT_LISTENER
from arnum_tts.progress import Track, untracked
from arnum_tts.runs.folder import Run, finish_run
from arnum_tts.runs.placing import claim, default_folder
from arnum_tts.runs.recording import announce_unrecorded, record
from arnum_tts.runs.records import Result, RunInfo, Setup
from arnum_tts.runs.rows import listen_to
from arnum_tts.runs.voices import joint_settings, make_speakers
from arnum_tts.sets.catalogue import DEFAULT_SET, SetSource, load_set
from arnum_tts.storage import digest

MAX_REPEATS = 100


def run(
    engine: EngineSource = "espeak",
    *,
    voice: str | Sequence[str] | None = None,
    options: Mapping[str, str] | None = None,
    timeout: float = DEFAULT_TIMEOUT,
    set: SetSource = DEFAULT_SET,
    language: str | None = None,
    limit: int | None = None,
    frontend: str = "none",
    repeats: int = 1,
    seed: int = 0,
    listener: str | Listener = DEFAULT_LISTENER,
    cache: bool = True,
    cross_check: bool = True,
    synth_only: bool = False,
    out: str | Path | None = None,
    overwrite: bool = False,
    track: Track = untracked,
) -> Run:
    """Score an engine, given by name or as a function from text to audio.

    The arguments are the options of `arnum-tts run`. A `Listener` brings its own `cache` and
    `cross_check`, and keeps its model loaded from one run to the next.
    """
    if not 1 <= repeats <= MAX_REPEATS:
        raise InputError(f"repeats must be from 1 to {MAX_REPEATS}, not {repeats}")
    sentences, prepare = load_set(set, language, limit), frontend_named(frontend)
    speakers = make_speakers(engine, voice, EngineConfig(None, timeout, options or {}))
    if repeats * len(speakers) > MAX_REPEATS:
        raise InputError(f"repeats times voices must be {MAX_REPEATS} at most")
    if isinstance(listener, str):
        listener = Listener(listener, cache=cache, cross_check=cross_check)
    spoken = {item.file_stem(): prepare(item.text, item.language) for item in sentences.items}
    setup = Setup(
        set=sentences.name,
        fingerprint=sentences.fingerprint,
        listener=listener.signature,
        frontend=frontend,
        engine=joint_settings(speakers),
        spoken=digest(spoken)[:12],
        seed=seed,
        repeats=repeats,
        voices=tuple(map(str, speakers)) if len(speakers) > 1 else (),
        cross_check=listener.cross_check_version,
    )
    info = RunInfo(setup=setup, listener_name=listener.name)

    def speak(row: Result) -> bytes:
        text = spoken[row.file_stem()]
        return speakers[row.voice].speak(text, row.language, utterance_seed(seed, text, row.repeat))

    # A function may be a model in training, which sounds different under the same name.
    may_have_changed = any(isinstance(speaker, Function) for speaker in speakers.values())
    folder = Path(out) if out else default_folder(info, resume=not may_have_changed)
    with claim(folder, info, sentences.items, overwrite) as started:
        if may_have_changed and started.results:
            _refuse_if_complete(started)
        workers = min(map(concurrency_of, speakers.values()))
        rows = record(started, speak, "Synthesising", track, workers)
        if synth_only:
            announce_unrecorded(rows)
            return Run(folder, info, started.items)
        return finish_run(started, listen_to(folder, rows, listener, track))


def utterance_seed(seed: int, text: str, repeat: int = 1) -> int:
    """The same wherever a text is said, so paid audio is shared. It fits 31 bits."""
    return int(digest(seed, text, repeat), 16) % 2**31


def _refuse_if_complete(stored: Run) -> None:
    if all(row.outcome != "no_audio" for row in stored.results):
        raise InputError(
            f"{stored.path} holds a finished run, and there is no telling whether the function "
            "still sounds the same. Choose another --out, or pass --overwrite."
        )
