"""Arabic's rules, put together."""

from arnum_tts.numerals.arabic.clock import clock
from arnum_tts.numerals.arabic.fractions import fractions
from arnum_tts.numerals.arabic.lexicon import read_word
from arnum_tts.numerals.arabic.lookalikes import is_number
from arnum_tts.numerals.arabic.small import below_hundred
from arnum_tts.numerals.arabic.table import WORDS
from arnum_tts.numerals.reading.grammar import Grammar
from arnum_tts.numerals.reading.lexicon import Lexicon

GRAMMAR: Grammar = Grammar(
    lexicon=Lexicon(read_word),
    joins_with_and=True,
    below_hundred=below_hundred,
    fractions=fractions,
    clock=clock,
    month=WORDS.month,
    is_number=is_number,
)
