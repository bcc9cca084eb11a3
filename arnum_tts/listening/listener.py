"""The listener as the rest of the library sees it. A model is loaded only when a clip needs it."""

import hashlib
from collections.abc import Iterator, Sequence
from functools import cached_property
from pathlib import Path
from typing import TYPE_CHECKING

from arnum_tts.listening import decoding, models
from arnum_tts.listening.cache import AnswerCache
from arnum_tts.listening.requests import Check, Hearing, Question, Request, Transcript
from arnum_tts.listening.sources import AudioSource
from arnum_tts.numerals.limits import check_language
from arnum_tts.scoring.version import SCORER_VERSION
from arnum_tts.storage import cache_folder, digest, file_digest

if TYPE_CHECKING:
    from arnum_tts.listening.batching import Heard, Worker


class Listener:
    def __init__(
        self, name: str = models.DEFAULT_LISTENER, *, cache: bool = True, cross_check: bool = True
    ) -> None:
        self._source = models.resolve(name)
        self._cache = cache
        self.name = self._source.location if self._source.is_folder else name
        self.signature = f"{self._source},{decoding.settings()}"
        self.cross_check_version = decoding.CROSS_CHECK_VERSION if cross_check else None

    def hear(
        self, requests: Sequence[Request], journal: Path | None = None
    ) -> Iterator[tuple[int, Hearing]]:
        """Each request's index and answer, in any order. An answer depends on its request alone.

        With the shared cache off, answers are kept in `journal` for a job that may be killed.
        """
        cache = AnswerCache(cache_folder("transcripts") if self._cache else journal)
        waiting: dict[str, list[tuple[int, Question | None]]] = {}
        for index, (audio, language, question) in enumerate(requests):
            check_language(language)
            question = question if self.cross_check_version else None
            try:
                key = digest(self.signature, language, _content_digest(audio))
            except OSError as error:
                yield index, Hearing(Transcript(fault=f"cannot read the clip: {error.strerror}"))
                continue
            transcript = cache.get(key, Transcript)
            check = question and cache.get(self._check_key(key, question), Check)
            if transcript and (check or not question or transcript.fault):
                yield index, Hearing(transcript, check)
            else:
                waiting.setdefault(key, []).append((index, question))
        if waiting:
            yield from self._hear_anew(requests, waiting, cache)

    def _hear_anew(
        self,
        requests: Sequence[Request],
        waiting: dict[str, list[tuple[int, Question | None]]],
        cache: AnswerCache,
    ) -> Iterator[tuple[int, Hearing]]:
        from arnum_tts.listening.batching import Job

        def job(key: str) -> Job:
            audio, language, _ = requests[waiting[key][0][0]]
            questions = list(dict.fromkeys(question for _, question in waiting[key] if question))
            return Job(key, audio, language, cache.get(key, Transcript), questions)

        def keep(heard: "Heard") -> None:
            cache.put(heard.key, heard.transcript)
            for question, check in heard.checks.items():
                cache.put(self._check_key(heard.key, question), check)

        for heard in self._worker.hear(map(job, waiting), keep):
            for index, question in waiting[heard.key]:
                yield index, Hearing(heard.transcript, question and heard.checks.get(question))

    def _check_key(self, key: str, question: Question) -> str:
        return digest(key, question, self.cross_check_version, SCORER_VERSION)

    @cached_property
    def _worker(self) -> "Worker":
        from arnum_tts.listening.batching import Worker
        from arnum_tts.listening.whisper import Whisper

        whisper = Whisper(models.converted(self._source))
        if not self.cross_check_version:
            return Worker(whisper, None)
        from arnum_tts.listening.cross_check import CrossCheck

        folder = models.converted(models.resolve(models.CROSS_CHECKER))
        return Worker(whisper, CrossCheck(whisper if folder == whisper.folder else Whisper(folder)))


def _content_digest(audio: AudioSource) -> str:
    return hashlib.sha256(audio).hexdigest() if isinstance(audio, bytes) else file_digest(audio)
