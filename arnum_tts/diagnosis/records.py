"""What `diagnosis.json` holds. A measure of a step that was not taken is None."""

from pathlib import Path
from typing import Annotated, Literal

from pydantic import BaseModel, Field, PlainSerializer, computed_field

from arnum_tts import __version__
from arnum_tts.frontends import FRONTENDS
from arnum_tts.scoring.outcome import Outcome
from arnum_tts.scoring.paired import Difference
from arnum_tts.scoring.statistics import Rate

FORMAT_VERSION = 1

Depth = Literal["text", "duration", "listening"]
SymbolFate = Literal["kept", "unknown", "deleted", "harmless"]
NumeralFate = Literal["intact", "altered", "deleted"]
Cause = Literal[
    "deleted",
    "not_spoken",
    "altered",
    "no_audio",
    "not_understood",
    "noise",
    "misread",
    "fine",
    "undecided",
]
Gap = Annotated[Difference, PlainSerializer(Difference._asdict)]


class Estimate(BaseModel, frozen=True):
    """A mean over sentences, with its 95% interval unless there is only one."""

    mean: float
    interval: tuple[float, float] | None
    sentences: int


class Arrival(BaseModel, frozen=True):
    """`seen` is the sentence as the model gets it; its numeral reads the same as `arrives_as`."""

    seen: str
    numeral: str
    arrives_as: str
    fate: NumeralFate


class Timing(BaseModel, frozen=True):
    """Seconds of sound. `expected` is what the numeral's words take at this voice's pace."""

    seconds: float
    added: float
    expected: float


class Heard(BaseModel, frozen=True):
    transcript: str
    outcome: Outcome
    heard_as: str | None
    suspect: bool
    identified: bool | None
    identified_as: str | None


class Utterance(BaseModel, frozen=True):
    """One item behind one front end. `control_audio` is the sentence without its numeral."""

    id: str
    form: str
    frontend: str
    expect: str
    text: str
    audio: str | None = None
    control_audio: str | None = None
    failure: str | None = None
    arrival: Arrival | None = None
    timing: Timing | None = None
    heard: Heard | None = None
    cause: Cause = "undecided"

    @property
    def recovered(self) -> bool:
        return self.heard is not None and self.heard.outcome == "recovered"

    @property
    def was_said(self) -> bool:
        """By the transcript, or by the cross-check where Whisper could not write it down."""
        return self.recovered or (self.heard is not None and self.heard.identified is True)


class TextCheck(BaseModel, frozen=True):
    """Both tables are by language; `tokens_per_word` then by form."""

    symbols: dict[str, dict[str, SymbolFate]]
    tokens_per_word: dict[str, dict[str, float]]


class Trial(BaseModel, frozen=True):
    """One form behind one front end. `gain` is in numbers said, against no front end."""

    causes: dict[Cause, int]
    intact: int | None
    seconds_added: Estimate | None
    recovered: Rate | None
    identified: Rate | None
    gain: Gap | None


class Baseline(BaseModel, frozen=True):
    """What the voice and the listener manage when there is no numeral to read."""

    spelled: Rate
    carrier_cer: float


class FormDiagnosis(BaseModel, frozen=True):
    """`against_spelled` is the paired change in recovery: the effect of the numeral alone."""

    finding: Cause
    summary: str
    evidence: list[str]
    fix: str | None
    proved: bool
    advice: str
    against_spelled: Gap | None
    trials: dict[str, Trial]


class Diagnosis(BaseModel, frozen=True):
    format_version: int = FORMAT_VERSION
    made_by: str = f"arnum-tts {__version__}"
    path: Path = Field(Path(), exclude=True)
    engine: dict[str, str]
    set: str
    sentences: int
    depth: Depth
    signature: str | None
    forms: dict[str, FormDiagnosis]
    baseline: Baseline | None
    text_check: TextCheck | None = Field(repr=False)
    utterances: list[Utterance] = Field(repr=False)

    @computed_field  # type: ignore[prop-decorator]
    @property
    def fix(self) -> str | None:
        """The one front end that serves every form."""
        fixes = [form.fix for form in self.forms.values() if form.fix]
        return max(fixes, key=list(FRONTENDS).index, default=None)
