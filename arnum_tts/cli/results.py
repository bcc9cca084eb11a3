"""The subcommands that compare and publish runs."""

from enum import StrEnum
from pathlib import Path
from typing import Annotated

from typer import Argument, Option, Typer

commands = Typer()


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
