"""The findings as tables, the same in the terminal and in the report."""

from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import NamedTuple

from rich.console import Group, RenderableType
from rich.text import Text

from arnum_tts.reports import wording
from arnum_tts.reports.rendering import render_in
from arnum_tts.reports.tables import plain_table, printable
from arnum_tts.runs.folder import REPORT
from arnum_tts.sets.item import as_json_lines
from arnum_tts.storage import write_whole
from arnum_tts.survey import places
from arnum_tts.survey.intervals import Mean
from arnum_tts.survey.results import SurveyResults
from arnum_tts.survey.summary import Cell

SUMMARY = "summary.json"
ANSWERS = "answers.jsonl"
_SCORES = ("engine", "form", "people got the number", "naturalness", "intelligibility", "raters")


class Section(NamedTuple):
    """`note` stands under the rows, and `empty` in their place when there are none."""

    title: str
    columns: Sequence[str]
    rows: Sequence[Sequence[str]]
    empty: str
    note: str = ""


def write_results(results: SurveyResults, out: str | Path | None = None) -> Path:
    """Write the summary, the answers and the report into a new folder, and give its path."""
    folder = Path(out) if out else places.free_name("survey-results")
    places.check_unused(folder)
    values = {"results": results, "finding": _finding(results), "sections": _sections(results)}
    with places.whole_folder(folder) as draft:
        write_whole(draft / SUMMARY, results.model_dump_json(indent=2) + "\n")
        write_whole(draft / ANSWERS, as_json_lines(results.trials))
        write_whole(draft / REPORT, render_in("arnum_tts.survey", "results.html", **values))
    return folder


def results_tables(results: SurveyResults) -> RenderableType:
    parts: list[RenderableType] = []
    for section in _sections(results):
        table = plain_table(*section.columns)
        for row in section.rows:
            table.add_row(*map(printable, row))
        body = [table, Text(section.note, style="dim")] if section.rows else [Text(section.empty)]
        parts += [Text(section.title, style="bold"), *body, Text()]
    cautions = (printable(f"Caution: {caution}") for caution in results.cautions)
    return Group(*parts, Text(_finding(results), style="bold"), *cautions)


def _finding(results: SurveyResults) -> str:
    kept = [trial for trial in results.trials if trial.kept]
    return (
        f"{sum(results.raters_by_list)} of {len(results.raters)} raters count. They got "
        f"{sum(trial.human_recovered for trial in kept)} of {len(kept)} numbers."
    )


def _sections(results: SurveyResults) -> Iterator[Section]:
    yield Section(
        "Numeral recovery and mean opinion scores",
        _SCORES,
        list(map(_scores, results.cells)),
        "No answers count.",
        "Ratings run from 1 to 5. In brackets, the 95% interval, allowing for rater and sentence.",
    )
    yield Section(
        "Code-switched sentences alone",
        _SCORES,
        list(map(_scores, results.code_switched)),
        "No answer that counts is for a sentence with English in it.",
        "These answers are in the table above too.",
    )
    yield Section(
        "Agreement with the machine",
        ("measure", "engine", "agree", "kappa", "both", "people only", "machine only", "neither"),
        [
            (
                *(one.measure, one.engine, wording.share(one.agreement)),
                "" if one.kappa is None else f"{one.kappa:z.2f}",
                *map(str, (one.both, one.people_only, one.machine_only, one.neither)),
            )
            for one in results.agreement
        ],
        "The machine has no verdict on these clips. Score the runs, and name them with --run.",
        "The counts say who got the number. recovered: it is in Whisper's transcript. "
        f"identified: {wording.IDENTIFIED}; clips that were not cross-checked, or undecided, are "
        "left out.",
    )
    yield Section(
        "Repeated, partial and inattentive responses",
        ("rater", "file", "kind", "what was found", "what was done"),
        [
            (rater.name, rater.files[0], remark.kind, remark.found, remark.action)
            for rater in results.raters
            for remark in rater.remarks
        ],
        "None.",
        f"The answers of raters who were left out are still in {ANSWERS}.",
    )


def _scores(cell: Cell) -> Sequence[str]:
    opinions = map(_opinion, (cell.naturalness, cell.intelligibility))
    return cell.engine, cell.form, wording.share(cell.human_recovery), *opinions, str(cell.raters)


def _opinion(score: Mean | None) -> str:
    if score is None:
        return ""
    bounds = " ({:.2f}-{:.2f})".format(*score.interval) if score.interval else ""
    return f"{score.mean:.2f}{bounds}"
