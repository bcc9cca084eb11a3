"""`summary.json`, which is added up one clip at a time."""

from pydantic import BaseModel, Field

from arnum_tts.corpus.amounts import Amount, duration
from arnum_tts.corpus.coverage import Coverage
from arnum_tts.corpus.settings import Settings
from arnum_tts.corpus.verdicts import Verdict
from arnum_tts.scoring.version import SCORER_VERSION

_OTHER_CER_LIMITS = ("0.04", "0.08", "0.12", "0.16", "0.2", "0.3")


class SpeakerStage(BaseModel):
    """`model` is None when the stage could not run, and `not_run_because` then says why."""

    model: str | None = None
    not_run_because: str | None = None
    ran: bool = False
    checked_clips: int = 0
    kept_unchecked_clips: int = 0


class Summary(BaseModel):
    """`by_reason` counts a clip under its first reason."""

    format: int = 1
    corpus: str
    listener: str
    scorer: str = SCORER_VERSION
    settings: Settings
    speaker_stage: SpeakerStage
    total: Amount = Field(default_factory=Amount)
    by_reason: dict[str, Amount] = {}
    by_source: dict[str, Amount] = {}
    kept_at_max_cer: dict[str, int] = dict.fromkeys(_OTHER_CER_LIMITS, 0)
    coverage: dict[str, Coverage] = {}
    warnings: list[str] = []

    def add(self, verdict: Verdict) -> None:
        self.total.add(verdict)
        self.by_source.setdefault(verdict.source, Amount()).add(verdict)
        if verdict.reason:
            self.by_reason.setdefault(verdict.reason, Amount()).add(verdict)
        if verdict.cer is not None and set(verdict.reasons) <= {"wrong_transcript"}:
            for limit in self.kept_at_max_cer:
                self.kept_at_max_cer[limit] += verdict.cer <= float(limit)
        stage, checked = self.speaker_stage, verdict.speakers != "unchecked"
        stage.ran |= checked
        stage.checked_clips += checked
        stage.kept_unchecked_clips += verdict.kept and not checked
        if verdict.language not in self.coverage:
            self.coverage[verdict.language] = Coverage.empty(verdict.language)
        self.coverage[verdict.language].add(verdict)

    def finish(self) -> None:
        stage = self.speaker_stage
        if stage.not_run_because:
            self.warnings.append(
                "the speaker stage did not run, so no clip was checked for a second voice: "
                + stage.not_run_because
            )
        elif stage.kept_unchecked_clips:
            self.warnings.append(
                f"{stage.kept_unchecked_clips:,} of the kept clips have too little speech to be "
                "checked for a second voice"
            )
        for language, coverage in self.coverage.items():
            prefix = f"{language}: " if len(self.coverage) > 1 else ""
            self.warnings += [prefix + warning for warning in coverage.warnings(language)]

    def finding(self) -> str:
        total = self.total
        return (
            f"Kept {total.kept_clips:,} of {total.clips:,} clips "
            f"({duration(total.kept_hours)} of {duration(total.hours)})."
        )

    def other_limits(self) -> str:
        counts = (f"{clips:,} at {limit}" for limit, clips in self.kept_at_max_cer.items())
        return f"Whisper's own errors count too. Clips kept by --max-cer: {', '.join(counts)}."
