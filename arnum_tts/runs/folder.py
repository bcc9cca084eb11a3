"""Reading and writing a run folder."""

from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import TYPE_CHECKING

from arnum_tts.errors import InputError
from arnum_tts.runs.records import FORMAT_VERSION, Result, RunInfo, Summary
from arnum_tts.runs.stored import read_lines, read_versioned
from arnum_tts.runs.summary import summarise
from arnum_tts.sets.item import Item, as_json_lines
from arnum_tts.storage import write_whole

if TYPE_CHECKING:
    import pandas

INFO = "run.json"
ITEMS = "items.jsonl"
RESULTS = "results.jsonl"
AUDIO = "audio"
REPORT = "report.html"


@dataclass(frozen=True, repr=False)
class Run:
    """A run folder's content. `results` is empty until the audio has been listened to."""

    path: Path
    info: RunInfo
    items: tuple[Item, ...]
    results: tuple[Result, ...] = ()

    @property
    def signature(self) -> str:
        return self.info.signature

    @property
    def summary(self) -> Summary:
        if self.info.summary is None:
            raise InputError(f"{self.path} has no scores yet: run `arnum-tts score {self.path}`")
        return self.info.summary

    def to_pandas(self) -> "pandas.DataFrame":
        import pandas

        return pandas.DataFrame([row.model_dump() for row in self.results])

    def rates(self) -> "pandas.DataFrame":
        """The score and its 95% interval: overall, and by form, category, slice, voice, repeat."""
        import pandas

        tables = {"all": {"all": self.summary.overall}} | {
            name.removeprefix("by_"): table for name, table in self.summary if name != "overall"
        }
        rows = [
            (by, group, rate.count, rate.total, rate.rate, *rate.interval)
            for by, table in tables.items()
            for group, tally in table.items()
            for rate in [tally.recovered]
        ]
        columns = ["by", "group", "recovered", "total", "rate", "low", "high"]
        return pandas.DataFrame(rows, columns=columns)

    def __repr__(self) -> str:
        return f"Run({str(self.path)!r}, {self.signature!r})"


def is_run(path: Path) -> bool:
    return (path / INFO).is_file()


def load_run(path: str | Path) -> Run:
    folder = Path(path)
    info = load_info(folder)
    items = read_lines(folder / ITEMS, Item)
    if info.summary is None:
        return Run(folder, info, items)
    results = read_lines(folder / RESULTS, Result)
    if len(results) != (total := info.summary.overall.recovered.total):
        raise InputError(f"{folder / RESULTS} has {len(results)} rows, but {INFO} counts {total}")
    return Run(folder, info, items, results)


def finished_run(source: Run | str | Path) -> Run:
    run = source if isinstance(source, Run) else load_run(source)
    if not run.results:
        raise InputError(f"{run.path} has no transcripts yet: run `arnum-tts score {run.path}`")
    return run


def load_info(folder: Path) -> RunInfo:
    if not is_run(folder):
        raise InputError(f"{folder} is not a run folder: it has no {INFO}")
    return read_versioned(folder / INFO, RunInfo, FORMAT_VERSION)


def start_run(folder: Path, info: RunInfo, items: Sequence[Item]) -> Run:
    # The run file comes first, since it is what marks the folder's other files as ours.
    write_whole(folder / INFO, info.model_dump_json(indent=2) + "\n")
    write_whole(folder / ITEMS, as_json_lines(items))
    return Run(folder, info, tuple(items))


def finish_run(run: Run, results: Sequence[Result]) -> Run:
    info = run.info.model_copy(update={"summary": summarise(results)})
    # A kill may leave the run without a report, but never with one that shows older scores.
    (run.path / REPORT).unlink(missing_ok=True)
    # The summary marks the run as finished, so it is written after the rows.
    write_whole(run.path / RESULTS, as_json_lines(results))
    write_whole(run.path / INFO, info.model_dump_json(indent=2) + "\n")
    return with_report(Run(run.path, info, run.items, tuple(results)))


def with_report(run: Run) -> Run:
    """The run, once its folder holds a report."""
    # Reports are made from runs, so they import this module.
    from arnum_tts.reports.report import report_html

    if not (page := run.path / REPORT).exists():
        write_whole(page, report_html([run], page))
    return run


def stored_clips(folder: Path) -> dict[str, Path]:
    """A run's audio files by their names without the extension."""
    return {path.stem: path for path in (folder / AUDIO).glob("[!.]*")}
