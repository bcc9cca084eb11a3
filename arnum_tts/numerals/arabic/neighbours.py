"""What the spelling of an Arabic word beside a numeral tells about it."""

import re
from typing import NamedTuple

from arnum_tts.numerals.arabic import cues
from arnum_tts.numerals.arabic.lookalikes import is_definite
from arnum_tts.numerals.arabic.nouns import NOUNS
from arnum_tts.numerals.reading.tokens import Token
from arnum_tts.numerals.speaking.speaker import Context

# اجتماعات, إعلانات, تطبيقات: plurals of verbal nouns, which are masculine.
_VERBAL_NOUN = re.compile("ا.{2,4}ا.ات|ت..ي.ات")
_PARTICLES = re.compile("^[وف]?(?:[بك]?ال|لل)")
_PLURAL = re.compile(".{3,}ات|(?:م.{3,}|.ا..)[وي]ن|ا[^تن].ا[^ه]|م.ا..")
_OWNED = re.compile("(.{3,}?)(?:ه|ها|هم|هما|نا|كم)")


class Head(NamedTuple):
    """A definite noun that a numeral may describe."""

    stem: str
    feminine: bool
    plural: bool


def head_of(context: Context) -> Head | None:
    article = context.before[0].key == "ال"
    token = context.before[article]
    word = context.written[article]
    # A pronoun makes a noun definite too: فرعه الـ39, دورتها الـ45.
    owned = _OWNED.fullmatch(word) if article else None
    if is_definite(token) and not word.startswith("أ"):
        bare, endings = Token(stem(token), tags=token.tags, name=token.name), ("ه", "كري")
    elif owned:
        bare, endings = Token(token.key[: len(owned[1])]), ("ت", "كرا")
    else:
        return None
    # Only its hamza tells إصدار from a plural such as أصوات.
    plural = is_plural(bare) and ("إ" not in word or bare.key.endswith("ات"))
    feminine = gender_of(bare) == "feminine" if plural else bare.key.endswith(endings)
    return Head(bare.key, feminine, plural)


def is_noun(token: Token) -> bool:
    """Whether a word could be an indefinite noun."""
    if token.role == "noun":
        return "definite" not in token.tags
    key = token.key
    if key in ("نقطه", "ثانيه"):
        return True
    if token.role or len(key) < 3 or key.isascii() or key in cues.NOT_NOUNS:
        return False
    # Words with a particle, and verbs, are not what is counted.
    return not (key.startswith(("ال", "وال", "بال", "لل", "لكل", "فقط", "ي")) or key.endswith("وا"))


def is_plural(token: Token) -> bool:
    if token.name in NOUNS:
        return "plural" in token.tags
    return token.key in cues.FEMININE_PLURALS or bool(_PLURAL.fullmatch(token.key))


def gender_of(token: Token) -> str:
    """The gender of the noun's singular."""
    key = token.key
    if token.name in NOUNS:
        return NOUNS[token.name].gender
    if key.endswith("ات"):
        return "masculine" if key in cues.MASCULINE or _VERBAL_NOUN.fullmatch(key) else "feminine"
    # أجهزة and أسئلة are plurals of masculine nouns.
    plural = len(key) == 5 and key[0] == "ا" and key[3] not in "اوي"
    plural = plural or key in ("طلبه", "قاده", "قضاه")
    return "feminine" if key in cues.FEMININE or (key.endswith("ه") and not plural) else "masculine"


def stem(token: Token) -> str:
    return _PARTICLES.sub("", token.key)
