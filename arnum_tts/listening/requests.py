"""What the listener is asked, and what it answers."""

from typing import NamedTuple

from arnum_tts.listening.sources import AudioSource


class Question(NamedTuple):
    """Does the clip say `expect` at `span` of this sentence? The transcript never sees it."""

    text: str
    span: tuple[int, int] | None
    expect: str
    category: str


class Request(NamedTuple):
    audio: AudioSource
    language: str
    question: Question | None = None


class Transcript(NamedTuple):
    """`fault` says why there was nothing to hear."""

    text: str = ""
    seconds: float | None = None
    fault: str | None = None


class Check(NamedTuple):
    """The cross-check's answer. `identified` is None when it cannot tell, and then says why."""

    identified: bool | None = None
    identified_as: str | None = None
    margin: float | None = None
    undecided_because: str | None = None


class Hearing(NamedTuple):
    transcript: Transcript
    check: Check | None = None
