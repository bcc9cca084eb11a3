"""All that the models say about a clip. No text or threshold has a part in it."""

import hashlib
from collections.abc import Callable, Iterable, Iterator, Sequence
from typing import NamedTuple, Protocol

from arnum_tts.corpus.reading import is_file
from arnum_tts.corpus.speakers import SpeakerModel
from arnum_tts.corpus.voice import speech_of
from arnum_tts.errors import ArnumError, ClipError
from arnum_tts.listening.audio import RATE, decode
from arnum_tts.listening.listener import Listener
from arnum_tts.listening.requests import Request
from arnum_tts.listening.sources import AudioSource
from arnum_tts.storage import file_digest

# Raise it when the same clip and models can give another Measurement.
METHOD = 1
MAX_CLIP_BYTES = 1_000_000_000


class Job(NamedTuple):
    """`content` is a hash of the audio."""

    audio: AudioSource
    content: str
    language: str


class Measurement(NamedTuple):
    """None stands for a stage that the clip did not reach. `fault` says why it stopped."""

    seconds: float | None = None
    speech_seconds: float | None = None
    speaker_similarity: float | None = None
    heard: str | None = None
    fault: str | None = None


class Measured(NamedTuple):
    content: str
    language: str
    measurement: Measurement


class Models(NamedTuple):
    """What a process needs to make its own models."""

    make_listener: Callable[[], Listener]
    speaker_model: str | None


class Workforce(Protocol):
    """One process, or a cluster."""

    listener_signature: str

    def measure_all(self, chunks: Iterable[list[Job]]) -> Iterator[list[Measured]]: ...


def content_of(audio: AudioSource | None) -> str:
    """Raises ClipError when there is nothing to read."""
    if isinstance(audio, bytes):
        return hashlib.sha256(audio).hexdigest()
    if audio is None or not is_file(audio):
        raise ClipError("there is no such file" if audio else "the row names no audio")
    try:
        if audio.stat().st_size > MAX_CLIP_BYTES:
            raise ClipError(f"the file is over the limit of {MAX_CLIP_BYTES // 10**6} MB")
        return file_digest(audio)
    except OSError as error:
        raise ClipError(f"cannot read the file: {error.strerror}") from error


class Measurer:
    def __init__(self, models: Models) -> None:
        self._listener = models.make_listener()
        self._speakers = SpeakerModel(models.speaker_model) if models.speaker_model else None
        self.listener_signature = self._listener.signature

    def measure_all(self, chunks: Iterable[list[Job]]) -> Iterator[list[Measured]]:
        return map(self.measure, chunks)

    def measure(self, jobs: Sequence[Job]) -> list[Measured]:
        found = [self._voice(job) for job in jobs]
        spoken = [index for index, measurement in enumerate(found) if not measurement.fault]
        requests = [Request(jobs[index].audio, jobs[index].language) for index in spoken]
        for position, (transcript, _) in self._listener.hear(requests):
            index, heard = spoken[position], None if transcript.fault else transcript.text
            found[index] = found[index]._replace(heard=heard, fault=transcript.fault)
        for job in jobs:
            _check_unchanged(job)
        return [Measured(j.content, j.language, m) for j, m in zip(jobs, found, strict=True)]

    def _voice(self, job: Job) -> Measurement:
        try:
            samples = decode(job.audio).samples
        except (ClipError, OSError) as error:
            return Measurement(fault=str(error))
        seconds = round(len(samples) / RATE, 3)
        try:
            speech = speech_of(samples)
        except ClipError as error:
            return Measurement(seconds, 0.0, fault=str(error))
        if not speech.size:
            return Measurement(seconds, 0.0, fault="the clip holds no speech")
        similarity = self._speakers.similarity(speech) if self._speakers else None
        return Measurement(seconds, round(len(speech) / RATE, 3), similarity)


def _check_unchanged(job: Job) -> None:
    """Or its measurement would be filed under other audio."""
    try:
        cause = None if content_of(job.audio) == job.content else "it changed during the audit"
    except ClipError as error:
        cause = f"{error}. It was moved, or this machine does not share the corpus's folder"
    if cause:
        raise ArnumError(f"{job.audio!s}: {cause}; run the audit again to go on")
