"""Options that several subcommands share."""

from pathlib import Path
from typing import Annotated

from typer import Option

from arnum_tts.errors import InputError

EngineName = Annotated[
    str | None,
    Option(
        "--engine",
        metavar="NAME",
        help="espeak (the default), kokoro, piper, say, transformers, artst, fish, elevenlabs, "
        "azure, google, openai, command, an installed plug-in, or module:function.",
    ),
]
Voice = Annotated[str | None, Option(metavar="NAME", help="The engine's voice.")]
CommandLine = Annotated[
    str | None,
    Option(
        "--command",
        metavar="LINE",
        help="For the command engine: a program and its arguments, which may hold {text}, "
        "{text_file}, {out}, {language}, {voice} and {seed}. No shell is used.",
    ),
]
EngineOptions = Annotated[
    list[str] | None,
    Option("--option", "-o", metavar="NAME=VALUE", help="An option of the engine; repeatable."),
]
Timeout = Annotated[float, Option(metavar="SECONDS", help="The most that one utterance may take.")]
Seed = Annotated[int, Option(metavar="N", help="Each utterance's seed derives from it.")]
SetName = Annotated[
    str | None,
    Option(
        "--set",
        metavar="NAME|FILE",
        help="core (the default), ar, ur, original, or a JSON Lines or CSV file with text and "
        "expect.",
    ),
]
Language = Annotated[
    str | None,
    Option(metavar="ar|ur", help="For rows that name none. By default their letters decide."),
]
Limit = Annotated[
    int | None, Option(metavar="N", help="Only N sentences, each in all of its forms.")
]
ListenerName = Annotated[
    str | None,
    Option(
        "--listener",
        metavar="NAME",
        help="small (the default), medium, large-v3-turbo, or a Whisper Hub name or folder.",
    ),
]
Cache = Annotated[bool, Option(help="Reuse transcripts of the same audio.")]
CrossCheck = Annotated[
    bool | None,
    Option(help="Also ask whether the clip says this number or a near miss. On by default."),
]
Out = Annotated[
    Path | None, Option(metavar="DIR", help="Where to write. By default a new folder in runs/.")
]
Overwrite = Annotated[bool, Option("--overwrite", help="Replace the result in --out.")]


def engine_choice(
    name: str | None, command: str | None, pairs: list[str] | None
) -> tuple[str, dict[str, str]]:
    """The engine's name and options, from --engine, --command and --option."""
    if any("=" not in pair for pair in pairs or ()):
        raise InputError("write each --option as NAME=VALUE")
    options = {key: value for key, _, value in (pair.partition("=") for pair in pairs or ())}
    if command is None:
        return name or "espeak", options
    return name or "command", {**options, "command": command}
