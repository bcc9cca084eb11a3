"""Results go to standard output, and progress to standard error."""

from collections.abc import Iterable

from rich.console import Console, RenderableType
from rich.progress import MofNCompleteColumn, Progress

from arnum_tts.progress import Step
from arnum_tts.reports.tables import run_table
from arnum_tts.runs.folder import REPORT, Run

_WIDTH_IN_FILES = 120


def show(content: RenderableType) -> None:
    console = Console(highlight=False)
    if not console.is_terminal:
        console.width = max(console.width, _WIDTH_IN_FILES)
    console.print(content)


def show_run(run: Run) -> None:
    show(run_table(run))
    print(f"\nsignature: {run.signature}\nreport: {run.path / REPORT}\nrun folder: {run.path}")


def track(steps: Iterable[Step], title: str, total: int) -> Iterable[Step]:
    columns = (*Progress.get_default_columns(), MofNCompleteColumn())
    console = Console(stderr=True)
    with Progress(*columns, console=console, disable=not total, refresh_per_second=2) as progress:
        yield from progress.track(steps, total, description=title)
