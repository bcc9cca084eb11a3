"""The subcommand that audits a training corpus."""

from typer import Typer

commands = Typer()
