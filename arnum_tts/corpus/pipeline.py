"""The audit from end to end: measure what is new, then rule on every clip."""

from collections.abc import Iterable, Iterator
from contextlib import ExitStack, closing, suppress
from functools import partial
from pathlib import Path
from typing import NamedTuple

from arnum_tts.corpus import cluster
from arnum_tts.corpus import folder as files
from arnum_tts.corpus.chunks import bytes_held, chunked
from arnum_tts.corpus.columns import Columns
from arnum_tts.corpus.journal import Journal
from arnum_tts.corpus.locating import locate
from arnum_tts.corpus.measuring import Job, Measurement, Measurer, Models, Workforce, content_of
from arnum_tts.corpus.reading import Corpus, Entry
from arnum_tts.corpus.settings import DEFAULT_SPEAKER_MODEL, NO_SPEAKER_MODEL, Settings
from arnum_tts.corpus.speakers import SpeakerModel
from arnum_tts.corpus.summary import SpeakerStage, Summary
from arnum_tts.corpus.verdicts import Verdict, rule_on
from arnum_tts.corpus.writing import write_results
from arnum_tts.errors import ArnumError, ClipError, InputError
from arnum_tts.listening.listener import Listener
from arnum_tts.listening.models import DEFAULT_LISTENER
from arnum_tts.progress import Track, log, untracked

# Enough for Whisper to fill its batches, and little to lose to a kill.
_CLIPS_A_CHUNK = 32
_BYTES_A_CHUNK = 50_000_000


class Audit(NamedTuple):
    path: Path
    summary: Summary


def audit(
    corpus: str | Path,
    settings: Settings | None = None,
    *,
    language: str | None = None,
    audio_column: str | None = None,
    text_column: str | None = None,
    source_column: str | None = None,
    listener: str | Listener = DEFAULT_LISTENER,
    speaker_model: str | None = None,
    cache: bool = True,
    ray: str | None = None,
    workers: int | None = None,
    out: str | Path | None = None,
    overwrite: bool = False,
    track: Track = untracked,
) -> Audit:
    """Audit a training corpus. The arguments are the options of `arnum-tts audit`."""
    if workers is not None and (workers < 1 or not ray):
        raise InputError("--workers must be 1 or more, and goes with --ray")
    location = locate(corpus)
    folder = Path(out).expanduser() if out else files.default_folder(location)
    files.check_folder(folder, location, overwrite)
    entries = Corpus(location, Columns.chosen(audio_column, text_column, source_column), language)
    stage = _speaker_stage(speaker_model)
    speakers = (speaker_model or DEFAULT_SPEAKER_MODEL) if stage.model else None
    models = Models(partial(_listener, listener, cache), speakers)
    with ExitStack() as stack:
        workforce: Workforce = (
            stack.enter_context(cluster.connected(ray, models, workers))
            if ray
            else Measurer(models)
        )
        summary = Summary(
            corpus=location.name,
            listener=workforce.listener_signature,
            settings=settings or Settings(),
            speaker_stage=stage,
        )
        stack.enter_context(files.claim(folder, location, overwrite))
        journal = Journal(folder / files.JOURNAL, summary.listener, stage.model)
        stack.enter_context(closing(journal))
        _measure(entries, journal, workforce, track)
        steps = track(entries, "Comparing", len(entries))
        verdicts = (_verdict(entry, journal, summary.settings) for entry in steps)
        with files.staged(folder) as staging:
            write_results(staging, entries, verdicts, summary)
    return Audit(folder, summary)


def _listener(listener: str | Listener, cache: bool) -> Listener:
    if isinstance(listener, str):
        return Listener(listener, cache=cache, cross_check=False)
    return listener


def _speaker_stage(name: str | None) -> SpeakerStage:
    """A model that the user named must be there. Without the default one, the audit goes on."""
    if name == NO_SPEAKER_MODEL:
        return SpeakerStage(not_run_because="it was turned off")
    try:
        return SpeakerStage(model=SpeakerModel(name or DEFAULT_SPEAKER_MODEL).identity())
    except ArnumError:
        if name:
            raise
    cause = f"{DEFAULT_SPEAKER_MODEL} could not be fetched from huggingface.co"
    log.warning(f"Going on without the speaker stage: {cause}.")
    return SpeakerStage(not_run_because=cause)


def _measure(corpus: Corpus, journal: Journal, workforce: Workforce, track: Track) -> None:
    total = sum(1 for _ in _jobs(track(corpus, "Reading", len(corpus)), journal))
    chunks = chunked(_jobs(corpus, journal), _CLIPS_A_CHUNK, bytes_held, _BYTES_A_CHUNK)

    def saved() -> Iterator[object]:
        for chunk in workforce.measure_all(chunks):
            journal.add(chunk)
            yield from chunk

    for _ in track(saved(), "Listening", total) if total else ():
        pass


def _jobs(entries: Iterable[Entry], journal: Journal) -> Iterator[Job]:
    """The clips that can be read and are not measured yet."""
    for entry in entries:
        with suppress(ClipError):
            content = content_of(entry.audio)
            if entry.audio is not None and journal.get(content, entry.language) is None:
                yield Job(entry.audio, content, entry.language)


def _verdict(entry: Entry, journal: Journal, settings: Settings) -> Verdict:
    try:
        found = journal.get(content_of(entry.audio), entry.language)
    except ClipError as error:
        return rule_on(entry, Measurement(fault=str(error)), settings, readable=False)
    if found is None:
        raise ArnumError(f"{entry.place} changed during the audit; run it again to go on")
    return rule_on(entry, found, settings, readable=True)
