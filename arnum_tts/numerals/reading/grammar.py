"""What a language supplies to the shared grammar."""

from collections.abc import Callable
from dataclasses import dataclass

from arnum_tts.numerals.reading.lexicon import Lexicon
from arnum_tts.numerals.reading.tokens import Tokens
from arnum_tts.numerals.values import Number, Numeral

# A value, and the position after its last token.
Parsed = tuple[Number, int]


@dataclass(frozen=True, slots=True)
class Grammar:
    """Each rule takes the tokens and a position.

    `joins_with_and` is true where "and" ties a number's parts together, as in Arabic.
    """

    lexicon: Lexicon
    joins_with_and: bool
    below_hundred: Callable[[Tokens, int], Parsed | None]
    # Readings that go beyond the whole number found at this position, if one was.
    fractions: Callable[[Tokens, int, Parsed | None, "Grammar"], list[Numeral]]
    clock: Callable[[Tokens, int], list[Numeral]]
    month: Callable[[Tokens, int], tuple[int, bool, int] | None]
    # Whether a lone word that is tagged doubtful is a number in this context.
    is_number: Callable[[Tokens, int], bool]
