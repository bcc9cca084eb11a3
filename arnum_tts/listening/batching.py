"""Keeping every core busy with a stream of clips, in memory that does not grow with it."""

import math
from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator, Sequence
from concurrent.futures import ThreadPoolExecutor, as_completed
from contextlib import nullcontext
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


class Job(NamedTuple):
    """One clip. `known` is a transcript that need not be made again."""

    key: str
    audio: AudioSource
    language: str
    known: Transcript | None
    questions: list[Question]


class Heard(NamedTuple):
    """`checks` answers the job's questions, and is empty when there was nothing to hear."""

    key: str
    transcript: Transcript
    checks: dict[Question, Check]


Keep = Callable[[Heard], None]


class _Ready(NamedTuple):
    job: Job
    speech: Samples
    seconds: float

    @property
    def is_long(self) -> bool:
        return len(self.speech) > (FULL_WINDOW - 1) * RATE


class Worker:
    def __init__(self, whisper: Whisper, checker: "CrossCheck | None") -> None:
        self._whisper, self._checker = whisper, checker

    def hear(self, jobs: Iterable[Job], keep: Keep) -> Iterator[Heard]:
        """`keep` is given each answer as soon as it exists, on whichever thread made it."""
        held: list[_Ready] = []
        for job in jobs:
            seconds = None
            try:
                clip = decode(job.audio)
                seconds = round(len(clip.samples) / RATE, 3)
                held.append(_Ready(job, speech_in(clip), seconds))
            except ClipError as error:
                keep(heard := Heard(job.key, Transcript("", seconds, str(error)), {}))
                yield heard
            if sum(ready.seconds for ready in held) > _SECONDS_HELD:
                yield from self._hear_held(held, keep)
                held = []
        yield from self._hear_held(held, keep)

    def _hear_held(self, held: list[_Ready], keep: Keep) -> Iterator[Heard]:
        pool = ThreadPoolExecutor(self._whisper.workers)
        with self._checker.sharing_cores() if self._checker else nullcontext():
            try:
                futures = [pool.submit(self._hear_batch, b, keep) for b in self._batches(held)]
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
        # The cross-check's weights take the memory that larger batches would use.
        seconds = _SECONDS_A_BATCH // 2 if self._checker else _SECONDS_A_BATCH
        batches = []
        for (window, _, _), group in groups.items():
            count = math.ceil(len(group) / min(max(1, seconds // window), fair_share))
            batches += [group[start::count] for start in range(count)]
        return sorted(batches, key=lambda batch: -sum(len(ready.speech) for ready in batch))

    def _hear_batch(self, batch: list[_Ready], keep: Keep) -> list[Heard]:
        whisper, first = self._whisper, batch[0]
        states: Sequence[Samples | None] = [None]
        if first.job.known:
            texts = [first.job.known.text]
        elif first.is_long:
            texts = [whisper.transcribe_long(first.speech, first.job.language)]
        else:
            clips = [ready.speech for ready in batch]
            states = [whisper.encode(clip, window_for(clip)) for clip in clips]
            texts = whisper.transcribe(clips, states, first.job.language)
        answers = []
        for ready, text, encoded in zip(batch, texts, states, strict=True):
            checks = self._cross_check(ready, text, encoded)
            keep(heard := Heard(ready.job.key, Transcript(text, ready.seconds), checks))
            answers.append(heard)
        return answers

    def _cross_check(
        self, ready: _Ready, text: str, states: Samples | None
    ) -> dict[Question, Check]:
        job, checker = ready.job, self._checker
        if checker is None or not job.questions:
            return {}
        if ready.is_long:
            too_long = Check(undecided_because="the clip is longer than Whisper's window")
            return dict.fromkeys(job.questions, too_long)
        if states is None or checker.whisper is not self._whisper:
            states = checker.whisper.encode(ready.speech, window_for(ready.speech))
        return checker.check(states, job.language, text, job.questions)
