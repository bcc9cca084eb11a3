"""Words as the grammar sees them."""

from dataclasses import dataclass
from fractions import Fraction
from typing import Literal

from arnum_tts.numerals.values import Kind, Number, Value

Role = Literal[
    "",  # an ordinary word
    "number",  # a word for 0 to 99
    "round",  # a word such as 200 or 2000, which smaller numbers may follow
    "scale",  # hundred, thousand, lakh: multiplies what precedes it
    "digits",
    "part",  # half, thirds
    "modifier",  # sawa, paune, sarhe
    "noun",  # a currency or a measure
    "month",
    "repeat",  # double, triple
    "and",
    "to",
    "of",
    "over",
    "less",
    "point",
    "minus",
    "percent",
    "particle",
    "hour",
    "half",  # of the day
    "marker",  # any other word that a rule looks for
    "dash",
    "comma",
    "stop",
]

_OPENING = frozenset(
    ("number", "round", "scale", "digits", "part", "modifier", "month", "repeat", "minus", "dash")
)


@dataclass(slots=True)
class Token:
    """A word, a run of digits or a sign.

    `key` is its folded spelling without particles, `name` names a noun or a half of the day, and
    `part` is the fraction it can stand for. `others` are further readings of a run of digits.
    The token owns `width` characters of the text: `lead` silent ones, then its own `length`.
    """

    key: str
    role: Role = ""
    value: Number = 0
    tags: frozenset[str] = frozenset()
    opens: bool = False
    length: int = 0
    width: int = 0
    lead: int = 0
    name: str = ""
    part: Fraction | None = None
    others: tuple[tuple[Value, Kind], ...] = ()

    @property
    def glued(self) -> bool:
        """Whether the next token follows with no space."""
        return self.width == self.lead + self.length

    def copy(self, *tags: str) -> "Token":
        return Token(
            self.key,
            self.role,
            self.value,
            self.tags.union(tags) if tags else self.tags,
            self.opens,
            name=self.name,
            part=self.part,
        )


def entry(
    role: Role, value: Number = 0, *tags: str, name: str = "", part: Fraction | None = None
) -> Token:
    """A token for a word table, which fills in the key."""
    opens = role in _OPENING or "opens" in tags
    return Token("", role, value, frozenset(tags), opens, name=name, part=part)


# Lists of tokens end in copies of this, so rules may look ahead, and behind the start, freely.
EDGE = Token("", "stop", width=1)
PADDING = [EDGE] * 6

Tokens = list[Token]
