"""Reading one Arabic word: its particles, then its stem."""

import re
from itertools import product

from arnum_tts.numerals.arabic import variants
from arnum_tts.numerals.arabic.lookalikes import DUAL_PARTS
from arnum_tts.numerals.arabic.table import WORDS
from arnum_tts.numerals.reading.tokens import Token
from arnum_tts.numerals.spelling import LETTER, fold_spelling, folded_words

# "And", a preposition, the article. After ل the article loses its alef.
_PARTICLES = [
    (conjunction, preposition, "ل" if preposition == "ل" and article else article)
    for conjunction, preposition, article in product(("", "و", "ف"), ("", *"بلك"), ("", "ال"))
]
_PREFIXES = {"".join(particles): particles for particles in reversed(_PARTICLES)}
_LONGEST_PREFIX = max(map(len, _PREFIXES))
_MARKED_LETTER = re.compile(rf"{LETTER}[\u064b-\u065f\u0670]*")
# The verbs "he wrote" and "he grew used to".
_VERB = re.compile("ل[\u064e\u0650]?\u0651|ل\u0650ف")
_ORDINARY = folded_words(variants.ORDINARY, "ar")


def read_word(word: str) -> list[Token]:
    key = fold_spelling(word, "ar")
    fallback = None
    # Only its hamza tells "and one" from واحد.
    for cut in range(word.startswith(("وأح", "وَأَح")), min(len(key), _LONGEST_PREFIX + 1)):
        prefix, stem = key[:cut], key[cut:]
        if stem in WORDS and prefix in _PREFIXES and (tokens := _split(word, prefix, stem)):
            if "misspelt" not in tokens[-1].tags:
                return tokens
            fallback = fallback or tokens
    return fallback or _run_together(word, key) or [Token(key)]


def _run_together(word: str, key: str) -> list[Token] | None:
    """Number words with no space between them: ثلاثةوعشرون, مئةألف."""
    for cut in range(3, len(word) - 2) if key[:3] in _NUMBER_STARTS else ():
        head = fold_spelling(word[:cut], "ar")
        if head in WORDS and _is_plain_number(first := WORDS.token(head)):
            *particles, last = rest = read_word(word[cut:])
            tied = [particle.role for particle in particles[:1]] == ["and"]
            if _is_plain_number(last) and (tied or (last.role == "scale" and not particles)):
                first.length = cut
                return [first, *rest]
    return None


def _is_plain_number(token: Token) -> bool:
    plain = not token.tags & {"misspelt", "definite", "ordinal", "dialect"}
    return plain and token.role in ("number", "round", "scale")


def _split(word: str, prefix: str, stem: str) -> list[Token] | None:
    conjunction, preposition, article = _PREFIXES[prefix]
    token = WORDS.token(stem, "definite") if article else WORDS.token(stem)
    if prefix and not _takes(token, conjunction, preposition, article):
        return None
    if _is_ordinary(token, word, "ال" * bool(article) + stem):
        return None
    particles = [WORDS.token(particle) for particle in (conjunction, preposition) if particle]
    if particles:
        letters = _MARKED_LETTER.findall(word)
        if len(letters) <= len(particles):
            return None
        for particle, letter in zip(particles, letters, strict=False):
            particle.length = len(letter)
    _add_context(token, word, bool(preposition))
    return [*particles, token]


def _takes(token: Token, conjunction: str, preposition: str, article: str) -> bool:
    if token.role in ("particle", "and", "of", "to", "over", "less", "percent"):
        return conjunction == "و" and token.role == "to" and not preposition + article
    # كمية is a quantity, and فست or كست no number.
    rare = conjunction == "ف" or preposition == "ك"
    if rare and not article and ("dialect" in token.tags or len(token.key) < 4):
        return token.key == "الف"
    return len(token.key) > 1


def _is_ordinary(token: Token, word: str, key: str) -> bool:
    """Whether folding made a number of another word."""
    if key in _ORDINARY:
        return True
    if token.key == "مايه":
        return "ائي" in word
    if token.key == "صفر":  # "he whistled", and the month
        return "ف\u064e" in word or "\u0651" in word[word.rfind("ف") :]
    if token.key == "اب":  # باب is a door, not "in August".
        return word.endswith("باب")
    if token.key == "تامن":
        return "أ" in word
    return token.key.startswith("الف") and bool(_VERB.search(word[word.rfind("ل") :]))


def _add_context(token: Token, word: str, prefixed: bool) -> None:
    """Use what folding drops: vowel marks and particles."""
    definite = "definite" in token.tags
    if "\u064b" in word and ("maybe dual" in token.tags or token.key in DUAL_PARTS):
        token.tags = token.tags - {"maybe dual", "doubtful", "misspelt"} | {"nunated"}
    if token.key == "ماتا" and "ئ" in word:  # Only the hamza tells مئتا from "they died".
        token.tags -= {"doubtful"}
    if definite and token.key in ("اثنين", "اتنين"):
        token.tags |= {"doubtful", "weekday"}
    elif definite and token.value == 100:
        token.tags |= {"doubtful", "cent"}
    elif (
        (token.key == "ست" and (prefixed or definite))  # "I am not", "the lady"
        or ("ordinal" in token.tags and not definite and token.value == 2)  # a second of time
        or (token.role == "noun" and token.value and definite)  # "the two countries"
    ):
        token.tags |= {"doubtful"}


_NUMBER_STARTS = frozenset(key[:3] for key, token in WORDS.items() if _is_plain_number(token))
