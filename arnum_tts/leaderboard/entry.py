"""What a submission stores. A change that old ones do not fit needs a new format version."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path

from pydantic import BaseModel, Field

from arnum_tts import __version__
from arnum_tts.reports.wording import engine_label
from arnum_tts.runs.records import Result, Setup, Summary
from arnum_tts.runs.summary import grouped, summarise
from arnum_tts.scoring.outcome import Outcome
from arnum_tts.scoring.statistics import Rate, rate_of
from arnum_tts.sets.item import as_json_lines
from arnum_tts.storage import digest, write_whole

FORMAT_VERSION = 1
ENTRIES = "entries"
INFO = "entry.json"
ROWS = "results.jsonl"


class EntryRow(BaseModel, frozen=True, extra="forbid", strict=True):
    """One line of `results.jsonl`. The item's other columns are taken from the published set."""

    id: str
    form: str
    repeat: int
    text: str
    expect: str
    heard: str
    recovered: bool
    outcome: Outcome
    identified: bool | None
    audio_sha256: str | None = Field(pattern="^[0-9a-f]{64}$")

    @classmethod
    def of(cls, result: Result) -> "EntryRow":
        return cls(**result.model_dump(include=set(cls.model_fields)))


class Count(BaseModel, frozen=True, extra="forbid"):
    recovered: int = Field(ge=0)
    total: int = Field(ge=1)

    def as_rate(self) -> Rate:
        """For trials of different sentences."""
        return rate_of((trial, trial < self.recovered) for trial in range(self.total))


class EntryInfo(BaseModel, frozen=True, extra="forbid"):
    """`entry.json`. `scores` holds counts alone, which no change of statistics can outdate."""

    format_version: int = FORMAT_VERSION
    made_by: str = f"arnum-tts {__version__}"
    name: str | None = Field(None, max_length=80)
    note: str | None = Field(None, max_length=300)
    setup: Setup
    listener_name: str | None = None
    scores: dict[str, Count]


@dataclass(frozen=True)
class Entry:
    """`results` has today's verdicts on the stored transcripts, never the stored verdicts."""

    path: Path
    info: EntryInfo
    results: tuple[Result, ...]

    @property
    def label(self) -> str:
        return engine_label(self.info.setup, self.info.name)

    @property
    def board(self) -> tuple[str, str]:
        return self.info.setup.set, self.info.setup.listener

    @cached_property
    def summary(self) -> Summary:
        return summarise(self.results)

    @cached_property
    def evidence(self) -> str:
        """A hash of all that a check of the audio vouches for. Rescoring leaves it as it is."""
        rows = sorted((r.name, r.heard, r.identified, r.audio_sha256) for r in self.results)
        return digest(self.board, rows)[:32]

    def save(self) -> None:
        write_whole(self.path / ROWS, as_json_lines(map(EntryRow.of, self.results)))
        write_whole(self.path / INFO, self.info.model_dump_json(indent=2) + "\n")


def scores_of(results: Sequence[Result]) -> dict[str, Count]:
    return {
        name: Count(recovered=sum(row.recovered for row in rows), total=len(rows))
        for name, rows in {**grouped(results, "form"), "all": results}.items()
    }
