"""Cutting a stream into lists that are bounded in length and in weight."""

from collections.abc import Callable, Iterable, Iterator

from arnum_tts.corpus.measuring import Job
from arnum_tts.progress import Step


def chunked(
    steps: Iterable[Step], length: int, weigh: Callable[[Step], int], weight: int
) -> Iterator[list[Step]]:
    chunk: list[Step] = []
    held = 0
    for step in steps:
        chunk.append(step)
        held += weigh(step)
        if len(chunk) >= length or held >= weight:
            yield chunk
            chunk, held = [], 0
    if chunk:
        yield chunk


def bytes_held(job: Job) -> int:
    return len(job.audio) if isinstance(job.audio, bytes) else 0
