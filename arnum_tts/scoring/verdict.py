"""Did the number survive?"""

from arnum_tts.scoring.outcome import OUTCOMES, Outcome, Verdict

__all__ = ["OUTCOMES", "Outcome", "Verdict"]
