"""What a run folder stores. A change that old folders do not fit needs a new format version."""

from pydantic import BaseModel, computed_field

from arnum_tts import __version__
from arnum_tts.scoring.outcome import Outcome
from arnum_tts.scoring.signature import Signature
from arnum_tts.scoring.statistics import Rate
from arnum_tts.sets.item import Item

FORMAT_VERSION = 1


class Result(Item, frozen=True):
    """One row of `results.jsonl`. With several voices, `repeat` counts on through all of them."""

    repeat: int = 1
    voice: str | None = None
    heard: str = ""
    recovered: bool = False
    outcome: Outcome = "no_audio"
    heard_as: str | None = None
    heard_span: tuple[int, int] | None = None
    suspect: bool = False
    reason: str | None = None
    identified: bool | None = None
    identified_as: str | None = None
    margin: float | None = None
    undecided_because: str | None = None
    audio: str | None = None
    audio_sha256: str | None = None
    seconds: float | None = None

    @classmethod
    def of(cls, item: Item, **columns: object) -> "Result":
        return cls.model_validate({**dict(item), **columns})

    @property
    def name(self) -> str:
        return self.file_stem(self.repeat)


class Tally(BaseModel, frozen=True):
    """A group of rows. `identified` is absent when none was cross-checked."""

    recovered: Rate
    outcomes: dict[Outcome, int]
    suspect: int
    identified: Rate | None
    undecided: int


class Summary(BaseModel, frozen=True):
    """`by_voice` and `by_repeat` are empty unless there are several."""

    overall: Tally
    by_form: dict[str, Tally]
    by_category: dict[str, Tally]
    by_slice: dict[str, Tally] = {}
    by_voice: dict[str, Tally] = {}
    by_repeat: dict[str, Tally] = {}


class Setup(Signature, frozen=True):
    """All that was asked of a run.

    `spoken` is a hash of the texts that the engine was given. `voices` is empty unless there are
    several, and each of them says every utterance `repeats` times.
    """

    engine: dict[str, str]
    spoken: str = ""
    seed: int = 0
    repeats: int = 1
    voices: tuple[str, ...] = ()
    cross_check: str | None = None

    @property
    def takes(self) -> dict[int, str | None]:
        """The voice of each `repeat`."""
        voices = self.voices or (self.engine.get("voice") or None,)
        return dict(enumerate((voice for voice in voices for _ in range(self.repeats)), 1))


class RunInfo(BaseModel, frozen=True):
    """`run.json`. `summary` is absent until every row has a verdict."""

    format_version: int = FORMAT_VERSION
    made_by: str = f"arnum-tts {__version__}"
    setup: Setup
    listener_name: str | None = None
    summary: Summary | None = None

    @computed_field  # type: ignore[prop-decorator]
    @property
    def signature(self) -> str:
        return str(self.setup)
