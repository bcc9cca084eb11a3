"""How long jobs report to whoever started them."""

import logging
from collections.abc import Iterable
from typing import Protocol, TypeVar

Step = TypeVar("Step")

log = logging.getLogger("arnum_tts")


class Track(Protocol):
    """Passes steps through, and may draw a progress bar as they go by."""

    def __call__(self, steps: Iterable[Step], title: str, total: int) -> Iterable[Step]: ...


def untracked(steps: Iterable[Step], title: str, total: int) -> Iterable[Step]:
    return steps
