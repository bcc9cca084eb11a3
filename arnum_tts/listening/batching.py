"""Keeping every core busy with a stream of clips, in memory that does not grow with it."""

import math
from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator
from concurrent.futures import ThreadPoolExecutor, as_completed
from functools import cached_property
from pathlib import Path
from typing import TYPE_CHECKING, NamedTuple

from arnum_tts.errors import ClipError
from arnum_tts.listening import decoding
from arnum_tts.listening.audio import RATE, Samples, decode, speech_in
from arnum_tts.listening.requests import Check, Question, Transcript
from arnum_tts.listening.sources import AudioSource
from arnum_tts.listening.whisper import FULL_WINDOW, Whisper, window_for

if TYPE_CHECKING:
    from arnum_tts.listening.cross_check import CrossCheck

_SECONDS_HELD = 400
_SECONDS_A_BATCH = 48

Keep = Callable[[str, Transcript], None]


class Job(NamedTuple):
    """`known` is a transcript that need not be made again; the cross-check `wants_states`."""

    key: str
    audio: AudioSource
    language: str
    known: Transcript | None
    wants_states: bool


class Heard(NamedTuple):
    """`states` is the encoder's output. A clip that was heard in pieces has none."""

    key: str
    language: str
    transcript: Transcript
    states: Samples | None = None


class _Ready(NamedTuple):
    job: Job
    speech: Samples
    seconds: float

    @property
    def is_long(self) -> bool:
        return len(self.speech) > (FULL_WINDOW - 1) * RATE


class Worker:
    def __init__(self, folder: Path) -> None:
        self._folder = folder
        self._whisper = Whisper(folder)

    def transcribe(self, jobs: Iterable[Job], keep: Keep) -> Iterator[Heard]:
        """`keep` is given each transcript as soon as it exists."""
        held: list[_Ready] = []
        for job in jobs:
            seconds = None
            try:
                clip = decode(job.audio)
                seconds = round(len(clip.samples) / RATE, 3)
                held.append(_Ready(job, speech_in(clip), seconds))
            except ClipError as error:
                keep(job.key, transcript := Transcript("", seconds, str(error)))
                yield Heard(job.key, job.language, transcript)
            if sum(ready.seconds for ready in held) > _SECONDS_HELD:
                yield from self._transcribe_held(held, keep)
                held = []
        yield from self._transcribe_held(held, keep)

    def cross_check(self, heard: Heard, question: Question) -> Check:
        if heard.states is None:
            return Check(undecided_because="the clip is longer than Whisper's window")
        return self._checker.check(heard.states, heard.language, heard.transcript.text, question)

    @cached_property
    def _checker(self) -> "CrossCheck":
        from arnum_tts.listening.cross_check import CrossCheck

        return CrossCheck(self._folder, self._whisper)

    def _transcribe_held(self, held: list[_Ready], keep: Keep) -> Iterator[Heard]:
        pool = ThreadPoolExecutor(self._whisper.workers)
        try:
            futures = [pool.submit(self._transcribe_batch, b, keep) for b in self._batches(held)]
            if any(ready.job.wants_states for ready in held):
                # The cross-check uses every core, so it waits for the transcription to end.
                pool.shutdown()
            for future in as_completed(futures):
                yield from future.result()
        finally:
            pool.shutdown(cancel_futures=True)

    def _batches(self, held: list[_Ready]) -> list[list[_Ready]]:
        """Clips of one language and window. The biggest goes first, so workers end together."""
        groups = defaultdict(list)
        for index, ready in enumerate(held):
            # A GPU's arithmetic depends on the batch, so there each clip goes alone.
            alone = ready.is_long or ready.job.known or decoding.device() != "cpu"
            groups[window_for(ready.speech), ready.job.language, index if alone else -1].append(
                ready
            )
        fair_share = math.ceil(len(held) / self._whisper.workers)
        batches = []
        for (window, _, _), group in groups.items():
            count = math.ceil(len(group) / min(_SECONDS_A_BATCH // window, fair_share))
            batches += [group[start::count] for start in range(count)]
        return sorted(batches, key=lambda batch: -sum(len(ready.speech) for ready in batch))

    def _transcribe_batch(self, batch: list[_Ready], keep: Keep) -> list[Heard]:
        whisper, first = self._whisper, batch[0]
        clips, language = [ready.speech for ready in batch], first.job.language
        states = [] if first.is_long else [whisper.encode(clip, window_for(clip)) for clip in clips]
        if first.job.known:
            texts = [first.job.known.text]
        elif first.is_long:
            texts = [whisper.transcribe_long(first.speech, language)]
        else:
            texts = whisper.transcribe(clips, states, language)
        heard = []
        for index, ((job, _, seconds), text) in enumerate(zip(batch, texts, strict=True)):
            keep(job.key, transcript := Transcript(text, seconds))
            kept_states = states[index] if states and job.wants_states else None
            heard.append(Heard(job.key, language, transcript, kept_states))
        return heard
