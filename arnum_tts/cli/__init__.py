"""The `arnum-tts` command. Each subcommand imports its work when called, so --help is instant."""

import io
import logging
import sys

import typer

from arnum_tts import __version__
from arnum_tts.cli import audit, diagnosis, hub, results, runs, sets, survey, text
from arnum_tts.errors import ArnumError
from arnum_tts.progress import log

app = typer.Typer(
    add_completion=False,
    no_args_is_help=True,
    pretty_exceptions_enable=False,
    rich_markup_mode=None,
)
for module in (runs, diagnosis, results, sets, survey, audit, text, hub):
    app.add_typer(module.commands)


@app.callback(invoke_without_command=True)
def _program(version: bool = typer.Option(False, "--version", help="Print the version.")) -> None:
    """Does the listener get the number? Scores Arabic and Urdu text-to-speech."""
    if version:
        print(f"arnum-tts {__version__}")
        raise typer.Exit


class _Notices(logging.Handler):
    """Looks up stderr for each line, since a progress bar swaps it while it draws."""

    def emit(self, record: logging.LogRecord) -> None:
        print(record.getMessage(), file=sys.stderr)


def main(arguments: list[str] | None = None) -> None:
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(encoding="utf-8")
    log.handlers = [_Notices()]
    log.setLevel(logging.INFO)
    try:
        app(arguments, prog_name="arnum-tts")
    except (ArnumError, OSError) as error:
        print(f"error: {error}", file=sys.stderr)
        sys.exit(1)
