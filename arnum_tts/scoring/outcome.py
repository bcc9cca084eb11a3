"""What can become of a numeral on its way to the listener."""

from typing import Literal, NamedTuple, get_args

Outcome = Literal["recovered", "wrong", "dropped", "garbled", "unintelligible", "no_audio"]
OUTCOMES: tuple[Outcome, ...] = get_args(Outcome)


class Verdict(NamedTuple):
    """The ruling on one transcript.

    `heard_as` is the number in the numeral's place, in the notation of `expect`, and `heard_span`
    is where that place lies in the transcript. `suspect` marks a loss that looks like Whisper's
    own way of writing digits.
    """

    outcome: Outcome
    heard_as: str | None = None
    heard_span: tuple[int, int] | None = None
    suspect: bool = False

    @property
    def recovered(self) -> bool:
        return self.outcome == "recovered"
