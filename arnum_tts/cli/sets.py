"""The subcommand that makes a fresh set."""

import sys
from pathlib import Path
from random import randrange
from typing import Annotated

from typer import Option, Typer

from arnum_tts.errors import InputError
from arnum_tts.progress import log

commands = Typer()


@commands.command()
def generate(
    seed: Annotated[
        int | None,
        Option(metavar="N", help="The same seed gives the same set. By default a random one."),
    ] = None,
    language: Annotated[
        str, Option("--language", "--set", metavar="ar|ur", help="The set whose design to follow.")
    ] = "ar",
    out: Annotated[
        Path | None,
        Option(metavar="FILE", help="A JSON Lines file, or a folder. By default standard output."),
    ] = None,
    overwrite: Annotated[bool, Option("--overwrite", help="Replace the file in --out.")] = False,
) -> None:
    """Make a fresh set like ar or ur, which no engine was tuned on.

    Pass the file to any command as --set FILE.
    """
    from arnum_tts.sets.generating import generator
    from arnum_tts.sets.item import FORMS, as_json_lines
    from arnum_tts.storage import write_whole

    seed = randrange(10**9) if seed is None else seed
    if out is not None and out.is_dir():
        out /= f"{language}_seed{seed}.jsonl"
    if out is not None and out.suffix.lower() in (".csv", ".tsv", ".xlsx"):
        raise InputError(f"a set is written as JSON Lines; name it {out.with_suffix('.jsonl')}")
    fresh = generator.generate(seed, language)
    content = as_json_lines(fresh.items).encode()
    if out is None:
        sys.stdout.buffer.write(content)
    elif out.exists() and not overwrite and out.read_bytes() != content:
        raise InputError(f"{out} exists and differs; --overwrite replaces it")
    else:
        write_whole(out, content)
    log.info(
        f"{len(fresh.items) // len(FORMS)} sentences from seed {seed}, "
        f"fingerprint {fresh.fingerprint}: {out or 'standard output'}"
    )
