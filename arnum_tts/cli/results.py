"""The subcommands that compare and publish runs."""

from enum import StrEnum
from pathlib import Path
from typing import Annotated

from typer import Argument, Option, Typer

from arnum_tts.errors import InputError

commands = Typer()


class _Audio(StrEnum):
    auto = "auto"
    embed = "embed"
    link = "link"
    none = "none"


class _Detail(StrEnum):
    category = "category"
    slice = "slice"


@commands.command()
def compare(
    first: Annotated[Path, Argument(metavar="RUN_A", help="The run to start from.")],
    second: Annotated[Path, Argument(metavar="RUN_B", help="The run to hold against it.")],
    by: Annotated[list[_Detail] | None, Option(help="Add a table; repeatable.")] = None,
    allow_mismatch: Annotated[
        bool,
        Option("--allow-mismatch", help="Pair runs with different sets, scorers or listeners."),
    ] = False,
) -> None:
    """Say whether two runs differ by more than chance."""
    from arnum_tts.cli.display import show
    from arnum_tts.reports.tables import comparison_table
    from arnum_tts.runs import comparison

    paired = comparison.compare(first, second, allow_mismatch=allow_mismatch)
    asked = ("form", *(by or ()))
    show(comparison_table(paired, [one for one in comparison.GROUPINGS if one in asked]))


@commands.command()
def report(
    runs: Annotated[list[Path], Argument(metavar="RUN...", help="Several show side by side.")],
    out: Annotated[
        Path | None,
        Option(
            metavar="FILE",
            help="By default report.html, in the folder of a single run or else in this one. "
            "A name that ends in .md gets the Markdown summary.",
        ),
    ] = None,
    audio: Annotated[
        _Audio, Option(help="auto puts up to 25 MB of audio in the file, and links to more.")
    ] = _Audio.auto,
    markdown: Annotated[
        bool, Option("--markdown", help="Print a summary for a model card, and write no page.")
    ] = False,
) -> None:
    """Write one HTML file that works offline, or a Markdown summary."""
    from arnum_tts.cli.display import track
    from arnum_tts.reports.report import markdown_summary, write_report

    if markdown and out is None:
        print(markdown_summary(*runs), end="")
    elif markdown and out and out.suffix.lower() != ".md":
        raise InputError(f"with --markdown, --out must end in .md, which {out} does not")
    else:
        print(f"written: {write_report(*runs, out=out, audio=audio.value, track=track)}")
