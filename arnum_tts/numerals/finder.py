"""Finding the numbers in a text."""

from arnum_tts.numerals.languages import grammar_of
from arnum_tts.numerals.limits import check_language, check_text
from arnum_tts.numerals.reading.scanner import scan
from arnum_tts.numerals.reading.tokens import Tokens
from arnum_tts.numerals.values import Numeral


def find_numbers(text: str, language: str = "ar") -> list[Numeral]:
    """The numbers in a text, in order. A phrase with two honest readings gives both."""
    numerals = [numeral for numeral in read_numerals(text, language) if not numeral.doubtful]
    return sorted(numerals, key=lambda numeral: (numeral.start, -numeral.end))


def read_numerals(text: str, language: str) -> list[Numeral]:
    """As `find_numbers`, with the doubtful readings and in no set order."""
    check_language(language)
    check_text(text)
    grammar = grammar_of(language)
    tokens, offsets = grammar.lexicon.tokenize(text)
    return [_in_characters(reading, tokens, offsets) for reading in scan(tokens, grammar)]


def _in_characters(reading: Numeral, tokens: Tokens, offsets: list[int]) -> Numeral:
    value, kind, first, after, unit, parts, doubtful = reading
    last = tokens[after - 1]
    start, end = offsets[first] + tokens[first].lead, offsets[after - 1] + last.lead + last.length
    if parts:
        parts = tuple([_in_characters(part, tokens, offsets) for part in parts])
    return Numeral(value, kind, start, end, unit, parts, doubtful)
