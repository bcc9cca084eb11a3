"""Results as tables in a terminal. Users' text goes in as `Text`, so it is never read as markup."""

from collections.abc import Mapping, Sequence

from rich import box
from rich.console import Group, RenderableType
from rich.table import Table
from rich.text import Text

from arnum_tts.reports import wording
from arnum_tts.reports.wording import LOSSES, finding, share
from arnum_tts.runs.comparison import Comparison, Grouping
from arnum_tts.runs.folder import Run
from arnum_tts.runs.records import Summary, Tally
from arnum_tts.runs.rescoring import Movement
from arnum_tts.scoring.paired import Difference

_SLICES_SHOWN = 5


def plain_table(*columns: str, title: str | None = None) -> Table:
    table = Table(
        box=box.SIMPLE_HEAD, title=title and Text(title), title_justify="left", pad_edge=False
    )
    for column in columns:
        table.add_column(column, overflow="fold")
    return table


def printable(text: str) -> Text:
    return Text(wording.one_line(text))


def run_table(run: Run) -> RenderableType:
    summary, setup = run.summary, run.info.setup
    others = {"voice": summary.by_voice, "weakest slices": _weakest_slices(summary)}
    return Group(
        printable(f"{wording.engine_label(setup)} on the set {setup.set}"),
        _tally_table("form", {**summary.by_form, "all": summary.overall}),
        *(_tally_table(heading, tallies) for heading, tallies in others.items() if tallies),
        Text(finding(summary), style="bold"),
        *map(printable, wording.spread_findings(run.results)),
        Text(),
        *(Text(line, style="dim") for line in _legend(summary.overall)),
    )


def comparison_table(comparison: Comparison, groupings: Sequence[Grouping]) -> RenderableType:
    runs = (comparison.first, comparison.second)
    first, second = wording.run_labels(runs)
    overall = {"recovered": comparison.overall}
    tables = [_gap_table(by, gaps) for by in groupings if (gaps := comparison.by(by))]
    wholes = [overall, *([{"identified": gap}] if (gap := comparison.identified) else [])]
    cautions = [f"Caution: the runs have {mismatch}." for mismatch in comparison.mismatches]
    if wording.listener_is_unknown([run.info.setup for run in runs]):
        cautions.append(wording.UNKNOWN_LISTENER)
    verdict = printable(wording.comparison_finding(comparison, first, second))
    verdict.stylize("bold")
    return Group(
        printable(f"A: {first}, in {runs[0].path}"),
        printable(f"B: {second}, in {runs[1].path}"),
        _gap_table("all forms", *wholes),
        *tables,
        verdict,
        *map(printable, cautions),
        Text(f"\n{wording.GAP_LEGEND}", style="dim"),
    )


def movement_table(movement: Movement, title: str, before: str, after: str) -> RenderableType:
    cells = plain_table("form", before, after, title=title)
    for form, (old, new, total) in movement.cells.items():
        cells.add_row(form, f"{old}/{total}", f"{new}/{total}")
    lines = [
        printable(
            f"{row.name}: {'lost' if row.recovered else 'recovered'} -> {row.outcome}; "
            f"expect {row.expect}; heard: {row.heard}"
        )
        for row in movement.flipped
    ]
    return Group(cells, Text(f"Rows that moved: {len(lines)}"), *lines, Text())


def _tally_table(heading: str, tallies: Mapping[str, Tally]) -> Table:
    checked = any(tally.identified for tally in tallies.values())
    table = plain_table(heading, "recovered", *(["identified"] if checked else []), "lost as")
    for name, tally in tallies.items():
        said = [share(tally.identified) if tally.identified else ""] if checked else []
        table.add_row(printable(name), share(tally.recovered), *said, wording.losses(tally))
    return table


def _weakest_slices(summary: Summary) -> dict[str, Tally]:
    """By the top of the interval, so that a slice of two sentences does not lead by luck."""
    weaker = [
        (name, tally)
        for name, tally in summary.by_slice.items()
        if tally.recovered.rate < summary.overall.recovered.rate
    ]
    return dict(sorted(weaker, key=lambda pair: pair[1].recovered.interval[1])[:_SLICES_SHOWN])


def _gap_table(heading: str, *families: Mapping[str, Difference]) -> Table:
    table = plain_table(heading, "A", "B", "B - A, in points", "p", "B is")
    for gaps in families:
        for name, verdict in wording.gap_verdicts(gaps).items():
            gap = gaps[name]
            scores = map(wording.percent, (gap.first, gap.second))
            table.add_row(
                printable(name), *scores, wording.points(gap), wording.p_value(gap), verdict
            )
    return table


def _legend(overall: Tally) -> list[str]:
    lines = ["recovered: the number is in the transcript. In brackets, the 95% interval."]
    if overall.identified:
        lines.append(f"identified: {wording.IDENTIFIED}.")
    if overall.undecided:
        lines.append(
            f"  The cross-check could not tell for {overall.undecided}; see results.jsonl."
        )
    lines += [f"{loss}: {meaning}." for loss, meaning in LOSSES.items() if overall.outcomes[loss]]
    if overall.suspect:
        lines.append(f"Losses that look like Whisper's own way with digits: {overall.suspect}.")
    return lines
