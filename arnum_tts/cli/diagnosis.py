"""The subcommand that says why numbers are lost."""

from typer import Typer

commands = Typer()
