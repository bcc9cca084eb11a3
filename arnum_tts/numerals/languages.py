"""Each language's rules, loaded on first use so that importing the package stays quick."""

from functools import cache
from importlib import import_module
from typing import TYPE_CHECKING

from arnum_tts.numerals.limits import FOLDERS

if TYPE_CHECKING:
    from arnum_tts.numerals.reading.grammar import Grammar
    from arnum_tts.numerals.speaking.speaker import Speaker
    from arnum_tts.numerals.speaking.styles import Styles


@cache
def grammar_of(language: str) -> "Grammar":
    grammar: Grammar = import_module(f"{__package__}.{FOLDERS[language]}.grammar").GRAMMAR
    return grammar


@cache
def speaker_of(language: str) -> "Speaker":
    speaker: Speaker = import_module(f"{__package__}.{FOLDERS[language]}.speaker").SPEAKER
    return speaker


@cache
def styles_of(language: str) -> "Styles":
    styles: Styles = import_module(f"{__package__}.{FOLDERS[language]}.styles").STYLES
    return styles
