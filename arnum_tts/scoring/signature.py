"""The name of everything that can move a score."""

from pydantic import BaseModel

from arnum_tts.scoring.version import SCORER_VERSION

GIVEN_TRANSCRIPTS = "given"


class Signature(BaseModel, frozen=True):
    set: str
    fingerprint: str
    scorer: str = SCORER_VERSION
    listener: str = GIVEN_TRANSCRIPTS
    frontend: str = "none"

    def __str__(self) -> str:
        return (
            f"set:{self.set}@{self.fingerprint}|scorer:{self.scorer}"
            f"|listener:{self.listener}|frontend:{self.frontend}"
        )
