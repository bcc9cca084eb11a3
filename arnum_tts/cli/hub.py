"""The subcommand that makes the dataset and the metric loadable by name."""

from pathlib import Path
from typing import Annotated

from typer import Argument, Option, Typer

commands = Typer()


@commands.command()
def export(
    folder: Annotated[Path, Argument(metavar="[DIR]", help="Where to write them.")] = Path(),
    overwrite: Annotated[
        bool, Option("--overwrite", help="Replace files that differ from ours.")
    ] = False,
) -> None:
    """Write the folders arnum-tts and numeral_recovery.

    Beside them, load_dataset("arnum-tts") and evaluate.load("numeral_recovery") work.
    """
    from arnum_tts.hub.export import export as write_folders

    for written in write_folders(folder, overwrite):
        print(written)
