"""The subcommands that compare and publish runs."""

from typer import Typer

commands = Typer()
