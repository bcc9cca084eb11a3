"""The subcommands that compare and publish runs."""

from enum import StrEnum
from pathlib import Path
from typing import Annotated

from typer import Argument, Option, Typer

from arnum_tts.errors import InputError
from arnum_tts.leaderboard import DEFAULT_BOARD, DEFAULT_SAMPLE

commands = Typer()
leaderboard = Typer(no_args_is_help=True, help="Check the entries, and write the pages.")
commands.add_typer(leaderboard, name="leaderboard")

Board = Annotated[Path, Option(metavar="DIR", help="The leaderboard's folder.")]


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


@commands.command()
def submit(
    run: Annotated[Path, Argument(help="A finished run of a whole published set.")],
    board: Board = DEFAULT_BOARD,
    name: Annotated[
        str | None, Option(metavar="TEXT", help="What the board calls the engine.")
    ] = None,
    note: Annotated[
        str | None, Option(metavar="TEXT", help="Shown with the entry: who ran it, and how.")
    ] = None,
    overwrite: Annotated[
        bool, Option("--overwrite", help="Replace the entry of the same name.")
    ] = False,
) -> None:
    """Pack a run into the leaderboard, ready for a pull request. Its audio stays behind."""
    from arnum_tts.leaderboard import submitting

    entry = submitting.submit(run, board, name=name, note=note, overwrite=overwrite)
    print(f"written: {entry.path}")
    build(board)
    print(f"Commit {board} and open a pull request. Keep {run}, so that its audio can be checked.")


@leaderboard.command()
def check(
    board: Board = DEFAULT_BOARD,
    audio: Annotated[
        list[Path] | None,
        Option(
            metavar="DIR",
            help="An entry's run or audio folder: check its hashes, listen to a sample again, "
            "and mark the entry as checked; repeatable.",
        ),
    ] = None,
    sample: Annotated[
        int, Option(metavar="N", help="How many clips to listen to again.")
    ] = DEFAULT_SAMPLE,
    tolerate: Annotated[
        int, Option(metavar="N", help="How many may end otherwise, as on other hardware.")
    ] = 0,
    listener: Annotated[
        str | None, Option(metavar="NAME", help="By default, the one that the entry names.")
    ] = None,
) -> None:
    """Work out every score again, and fail on any entry that has been tampered with."""
    from arnum_tts.cli.display import track
    from arnum_tts.leaderboard import publishing, words

    for folder in audio or ():
        passed = publishing.check_audio(
            folder, board, sample=sample, tolerate=tolerate, listener=listener, track=track
        )
        for path, found in passed.items():
            print(f"{path}: all {found.clips} hashes fit; audio {words.audio(found)}")
    print(f"The leaderboard is sound. Entries checked: {len(publishing.check(board))}.")


@leaderboard.command()
def build(
    board: Board = DEFAULT_BOARD,
    original: Annotated[
        Path | None,
        Option(metavar="DIR", help="Count the original benchmark's results files there again."),
    ] = None,
) -> None:
    """Write the page and the Markdown table. After a scorer correction, rescore every entry."""
    from arnum_tts.cli.display import show
    from arnum_tts.leaderboard import publishing
    from arnum_tts.reports.tables import movement_table

    built = publishing.build(board, original)
    for path, movement in built.rescored.items():
        print(f"rescored: {path}")
        show(movement_table(movement, "recovered", "old", "new"))
    for page in built.pages:
        print(f"written: {page}")
