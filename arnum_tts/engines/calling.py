"""Calling an engine for many utterances."""

from collections.abc import Callable, Iterator, Sequence
from concurrent.futures import FIRST_COMPLETED, ThreadPoolExecutor, wait
from itertools import islice
from typing import TypeVar

from arnum_tts.engines.base import without_secrets
from arnum_tts.errors import ArnumError, ClipError
from arnum_tts.listening.audio import Clip, decode

Job = TypeVar("Job")
Answer = TypeVar("Answer")


def side_by_side(
    work: Callable[[Job], Answer], jobs: Sequence[Job], workers: int
) -> Iterator[Answer]:
    """The answers as they come. After an error or an interrupt, no further job is started."""
    if workers == 1:
        yield from map(work, jobs)
        return
    waiting = iter(jobs)
    # Leaving the pool waits for the jobs under way, so audio that is being paid for is kept.
    with ThreadPoolExecutor(workers) as pool:
        running = {pool.submit(work, job) for job in islice(waiting, workers)}
        while running:
            done, running = wait(running, return_when=FIRST_COMPLETED)
            yield from [job.result() for job in done]
            running |= {pool.submit(work, job) for job in islice(waiting, len(done))}


def clip_from(produce: Callable[[], bytes]) -> tuple[bytes, Clip]:
    """An audio file and its samples. A failure of this utterance alone is a `ClipError`."""
    try:
        content = produce()
        return content, decode(content)
    except Exception as error:
        if isinstance(error, ArnumError) and not isinstance(error, ClipError):
            raise
        cause = str(error) if isinstance(error, ClipError) else f"{type(error).__name__}: {error}"
        raise ClipError(without_secrets(cause)) from None
