"""A sentence with a place for one number."""

from typing import Literal, NamedTuple

from arnum_tts.numerals.arabic.nouns import Noun
from arnum_tts.sets.generating.figures import Draw


class Carrier(NamedTuple):
    """`text` holds `{}` for the numeral, and gives one sentence for each of `draws`.

    `(this|that)` in the text is a free choice, which lets a fresh set differ from the published
    one where the value cannot. `written` adds the signs that are spoken with the number. An Arabic
    `noun` is put after the numeral, in the form that the value calls for. `case` is the numeral's,
    and `gender` that of the noun which a year or an ordinal goes with.
    """

    domain: Literal["news", "banking", "travel", "phone_menu", "classical"]
    text: str
    draws: tuple[Draw, ...]
    written: str = "{}"
    noun: Noun | None = None
    case: Literal["nominative", "accusative", "genitive"] = "genitive"
    gender: Literal["masculine", "feminine"] = "masculine"
