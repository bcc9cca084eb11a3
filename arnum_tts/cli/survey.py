"""The subcommands of the listening test for people."""

from typer import Typer

commands = Typer()
