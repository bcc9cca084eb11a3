"""Urdu's rules, put together."""

from arnum_tts.numerals.reading.grammar import Grammar
from arnum_tts.numerals.reading.lexicon import Lexicon
from arnum_tts.numerals.urdu.clock import clock
from arnum_tts.numerals.urdu.lexicon import read_word
from arnum_tts.numerals.urdu.lookalikes import is_number
from arnum_tts.numerals.urdu.small import below_hundred, fractions
from arnum_tts.numerals.urdu.table import WORDS

GRAMMAR = Grammar(
    lexicon=Lexicon(read_word),
    joins_with_and=False,
    below_hundred=below_hundred,
    fractions=fractions,
    clock=clock,
    month=WORDS.month,
    is_number=is_number,
)
