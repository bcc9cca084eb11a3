"""The name of everything that can move a score."""

from collections.abc import Sequence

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


def mismatches(signatures: Sequence[Signature]) -> list[str]:
    """How the yardsticks differ, in words. A front end is measured; it is no yardstick."""
    parts = {
        "sets": {s.fingerprint: f"{s.set}@{s.fingerprint}" for s in signatures},
        "scorer versions": {s.scorer: s.scorer for s in signatures},
        "listeners": {s.listener: s.listener for s in signatures},
    }
    return [
        f"different {name} ({' and '.join(found.values())})"
        for name, found in parts.items()
        if len(found) > 1
    ]
