"""The subcommand that makes a fresh set."""

from typer import Typer

commands = Typer()
