"""Counting clips and hours, in the corpus and in what is kept of it."""

from pydantic import BaseModel, field_serializer

from arnum_tts.corpus.verdicts import Verdict


class Amount(BaseModel):
    clips: int = 0
    hours: float = 0
    kept_clips: int = 0
    kept_hours: float = 0

    def add(self, verdict: Verdict) -> None:
        hours = (verdict.seconds or 0) / 3600
        self.clips += 1
        self.hours += hours
        self.kept_clips += verdict.kept
        self.kept_hours += hours * verdict.kept

    @field_serializer("hours", "kept_hours")
    def _rounded(self, hours: float) -> float:
        return round(hours, 6)


def duration(hours: float) -> str:
    if hours >= 1:
        return f"{hours:,.1f} h"
    return f"{hours * 60:.1f} min" if hours >= 1 / 60 else f"{hours * 3600:.0f} s"
