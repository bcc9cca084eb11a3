"""The subcommand that works on text alone."""

import sys
from typing import Annotated

from typer import Argument, Option, Typer

from arnum_tts.errors import InputError

commands = Typer()


@commands.command()
def verbalize(
    text: Annotated[str | None, Argument(help="By default, each line of standard input.")] = None,
    language: Annotated[
        str | None, Option(metavar="ar|ur", help="By default the letters of each line decide.")
    ] = None,
) -> None:
    """Spell out every numeral in a text."""
    from arnum_tts import numerals
    from arnum_tts.languages import language_of
    from arnum_tts.numerals.limits import check_language

    if language is not None:
        check_language(language)
    if text is not None:
        print(numerals.verbalize(text, language or language_of(text) or "ar"))
        return
    guess = "ar"
    for number, line in enumerate(sys.stdin.buffer, 1):
        try:
            sentence = line.decode()
            guess = language_of(sentence) or guess
            sys.stdout.buffer.write(numerals.verbalize(sentence, language or guess).encode())
        except (UnicodeDecodeError, InputError) as error:
            raise InputError(f"standard input, line {number}: {error}") from error
        # The next program in a pipe may be waiting to speak this line.
        sys.stdout.buffer.flush()
