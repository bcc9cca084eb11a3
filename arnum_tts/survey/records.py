"""The organiser's key and the raters' files. A change that old ones do not fit is a new version."""

from typing import Annotated, Self

from pydantic import AwareDatetime, BaseModel, Field, model_validator

from arnum_tts import __version__
from arnum_tts.sets.item import Item

KEY_VERSION = 1
RESPONSE_VERSION = 1
KEY_SUFFIX = ".key.json"
LONGEST_ANSWER = 200
LOWEST_RATING, HIGHEST_RATING = 1, 5

Code = Annotated[str, Field(pattern=r"^[a-z]{1,32}$")]
Rating = Annotated[int, Field(ge=LOWEST_RATING, le=HIGHEST_RATING, strict=True)]


class Stimulus(Item, frozen=True):
    """One utterance of one run. With a `fault` it has nothing to play, and counts as lost."""

    engine: str
    repeat: int = 1
    voice: str | None = None
    audio_sha256: str | None = None
    recovered: bool | None = None
    identified: bool | None = None
    fault: str | None = None


class Key(BaseModel, frozen=True):
    """All that raters must not see, by each clip's code. `checks` has the number of beeps."""

    format_version: int = KEY_VERSION
    made_by: str = f"arnum-tts {__version__}"
    survey: Code
    language: str
    signatures: dict[str, str]
    cautions: tuple[str, ...] = ()
    stimuli: dict[Code, Stimulus]
    checks: dict[Code, int]
    lists: Annotated[tuple[tuple[Code, ...], ...], Field(min_length=1)]

    @model_validator(mode="after")
    def _knows_its_clips(self) -> Self:
        for code in (code for codes in self.lists for code in codes):
            if code not in self.stimuli and code not in self.checks:
                raise ValueError(f"the lists name a clip, {code}, that the key does not describe")
        return self

    def playlist(self, number: int) -> list[str]:
        """What the raters of a list hear. Sorted, so that the order gives nothing away."""
        codes = self.lists[number - 1]
        return sorted(c for c in codes if c in self.checks or self.stimuli[c].fault is None)


class Answer(BaseModel, frozen=True):
    """`typed` is empty when the rater heard no number. `plays` counts plays to the end."""

    clip: Code
    typed: Annotated[str, Field(max_length=LONGEST_ANSWER)]
    naturalness: Rating
    intelligibility: Rating
    plays: Annotated[int, Field(ge=1)]


class Response(BaseModel, frozen=True):
    """One download from the page. `session` and `browser` are random codes."""

    format_version: int = RESPONSE_VERSION
    survey: Code
    session: Code
    browser: Code
    rater: Annotated[int, Field(ge=1)] | None
    list: Annotated[int, Field(ge=1)]
    started: AwareDatetime
    automated: bool = False
    answers: tuple[Answer, ...]
