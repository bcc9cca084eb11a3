"""What the user can adjust. The command line imports this, so it stays light."""

import math
from dataclasses import dataclass

from arnum_tts.errors import InputError

DEFAULT_SPEAKER_MODEL = "microsoft/wavlm-base-plus-sv"
NO_SPEAKER_MODEL = "none"


@dataclass(frozen=True)
class Settings:
    """None of these changes a measurement, so trying another takes no listening."""

    max_cer: float = 0.08
    min_seconds: float = 4.0
    min_similarity: float = 0.7
    sample: int = 500
    seed: int = 0

    def __post_init__(self) -> None:
        for name, value, least, most in (
            ("max-cer", self.max_cer, 0, 1),
            ("min-seconds", self.min_seconds, 0, math.inf),
            ("min-similarity", self.min_similarity, -1, 1),
            ("sample", self.sample, 0, math.inf),
        ):
            if not least <= value <= most:
                bounds = f"from {least} to {most}" if most < math.inf else f"{least} or more"
                raise InputError(f"--{name} must be {bounds}, not {value}")
