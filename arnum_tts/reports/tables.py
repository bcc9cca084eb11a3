"""Results as tables in a terminal. Users' text goes in as `Text`, so it is never read as markup."""

from rich import box
from rich.console import Group, RenderableType
from rich.table import Table
from rich.text import Text

from arnum_tts.runs.folder import Run
from arnum_tts.runs.records import Summary, Tally
from arnum_tts.runs.rescoring import Movement
from arnum_tts.scoring.outcome import Outcome
from arnum_tts.scoring.statistics import Rate

LOSSES: dict[Outcome, str] = {
    "wrong": "another number was heard in its place",
    "dropped": "the sentence was heard, with a hole where the number was",
    "garbled": "something that is no number was heard in its place",
    "unintelligible": "the sentence itself was not understood",
    "no_audio": "the engine failed or was silent",
}


def plain_table(*columns: str, title: str | None = None) -> Table:
    table = Table(
        box=box.SIMPLE_HEAD, title=title and Text(title), title_justify="left", pad_edge=False
    )
    for column in columns:
        table.add_column(column, overflow="fold")
    return table


def printable(text: str) -> Text:
    return Text("".join(c if c.isprintable() else " " for c in text))


def share(rate: Rate) -> str:
    low, high = rate.interval
    return f"{rate.count}/{rate.total} {rate.rate:4.0%} ({low * 100:.0f}-{high * 100:.0f})"


def run_table(run: Run) -> RenderableType:
    summary, setup = run.summary, run.info.setup
    checked = summary.overall.identified is not None
    columns = ["form", "recovered", *(["identified"] if checked else []), "lost as"]
    table = plain_table(*columns)
    for form, tally in [*summary.by_form.items(), ("all", summary.overall)]:
        said = [share(tally.identified) if tally.identified else ""] if checked else []
        table.add_row(form, share(tally.recovered), *said, _losses(tally))
    engine = " ".join(filter(None, (setup.engine["name"], setup.engine.get("voice"))))
    return Group(
        printable(f"{engine} on the set {setup.set}"),
        table,
        Text(finding(summary) + "\n", style="bold"),
        *(Text(line, style="dim") for line in _legend(summary.overall)),
    )


def finding(summary: Summary) -> str:
    """The result in a sentence or two, for someone who has not read the manual."""
    recovered, identified = summary.overall.recovered, summary.overall.identified
    written = f"The listener wrote down {recovered.count} of {recovered.total} numbers unaided."
    if identified is None:
        return written
    said = f"The cross-check finds that the engine said at least {identified.count}."
    if identified.rate > 0.5 > recovered.rate:
        said += " So the engine says most of its numbers, but Whisper cannot write them down."
    return f"{written} {said}"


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


def _losses(tally: Tally) -> str:
    return ", ".join(f"{tally.outcomes[loss]} {loss}" for loss in LOSSES if tally.outcomes[loss])


def _legend(overall: Tally) -> list[str]:
    lines = ["recovered: the number is in the transcript. In brackets, the 95% interval."]
    if overall.identified:
        lines.append("identified: the audio fits this number better than any near miss, or none.")
    if overall.undecided:
        lines.append(
            f"  The cross-check could not tell for {overall.undecided}; see results.jsonl."
        )
    lines += [f"{loss}: {meaning}." for loss, meaning in LOSSES.items() if overall.outcomes[loss]]
    if overall.suspect:
        lines.append(f"Losses that look like Whisper's own way with digits: {overall.suspect}.")
    return lines
