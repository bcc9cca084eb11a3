"""Reading one Urdu word, however it is spelt."""

import re
from collections.abc import Callable, Iterable

from arnum_tts.numerals.reading.tokens import Token
from arnum_tts.numerals.spelling import fold_spelling, folded_words
from arnum_tts.numerals.urdu import words
from arnum_tts.numerals.urdu.table import WORDS

# Letters that sound alike, or that Whisper does not tell apart; aspiration is dropped.
_SOUNDS = str.maketrans("صثذضظطٹڈڑحقے", "سسزززتتدرہکی", "ھ")
_SOUND_RULES = [
    (re.compile(r"^ا[یو](?=[کن].{2})"), "ا"),  # a short first vowel written out: ایکیس, اونتیس
    (re.compile(r"(?<=...)ز$"), "س"),
    (re.compile(r"(?<=.)ہ$"), "ا"),
    (
        re.compile(r"(?<=[چکتپ])ہ(?=.{2})|(?<=[رد])ہ(?=.)"),
        "",
    ),  # aspiration written with the other h
    (re.compile(r"(?<=.)(?<!^س)(.)\1+"), r"\1"),  # doubled letters, but for 77 and 99
    (re.compile(r"(?<=[^ا][یو])ن(?=[تس])"), ""),  # a nasal vowel: پینتیس, چونسٹھ
    (re.compile(r"(?<=..[لاتب])ی?س$"), "س"),  # the vowel of a last syllable: چالس, ستائس
]
_SHORTEST_BY_SOUND = 4
_ORDINAL_ENDING = re.compile("(?:وان|وین|وی|وا)$")
_NUMBERS = ("number", "scale", "modifier")
_ORDINARY = folded_words(words.ORDINARY, "ur")


def read_word(word: str) -> list[Token]:
    key = fold_spelling(word, "ur")
    if key in _ORDINARY or word in words.ORDINARY_AS_WRITTEN:
        return [Token(key)]
    if token := _known(key, "ه" in word or "ي" in word) or _ordinal(key):
        # A shadda marks the number: بہتّر, اسّی. Without its madda, آٹھ is "get up".
        if "\u0651" in word:
            token.tags -= {"doubtful"}
        elif word == "اٹھ":
            token.tags |= {"doubtful", "misspelt"}
        return [token]
    return (len(key) == len(word) and _joined(key)) or [_by_sound(key) or Token(key)]


def _known(key: str, arabic_keyboard: bool = False) -> Token | None:
    if key not in WORDS and arabic_keyboard:
        key = _TYPED.get(_typed(key), key)
    return WORDS.token(key) if key in WORDS else None


def _typed(key: str) -> str:
    # Arabic keyboards have one letter for ہ and ھ, and one for ی and ے.
    return key.replace("ھ", "ہ").replace("ے", "ی")


def _sound(key: str) -> str:
    # ھ marks aspiration only after a consonant.
    sound = re.sub("(?<![^اوی])ھ", "ہ", key).translate(_SOUNDS)
    for pattern, replacement in _SOUND_RULES:
        sound = pattern.sub(replacement, sound)
    return sound


def _by_sound(key: str) -> Token | None:
    """A number word spelt as it sounds: سینٹالیس. A short one may be some other word."""
    spelling = _BY_SOUND.get(_sound(key)) if len(key) >= _SHORTEST_BY_SOUND else None
    if spelling is None:
        return None
    token = WORDS.token(spelling)
    # Halves and quarters sound like common words: دہائی, ڈھیر, سادے.
    if type(token.value) is not int:
        token.tags |= {"doubtful", "misspelt"}
    elif len(key) == _SHORTEST_BY_SOUND:
        token.tags |= {"doubtful"}
    return token


def _ordinal(key: str) -> Token | None:
    stem = _ORDINAL_ENDING.sub("", key)
    if stem == key or (len(stem) < 4 and not key.endswith(("وان", "وین"))):
        return None
    # گیارہ gives گیارہواں, گیارھواں or گیارواں; اکانوے gives اکانوےواں or اکانواں.
    spellings = stem, stem + "ہ", stem.removesuffix("ھ") + "ہ", stem + "وے", stem + "ے", stem + "و"
    for spelling in spellings:
        token = _known(spelling) or (len(spelling) > 4 and _by_sound(spelling))
        if token and token.role in ("number", "scale") and not token.tags & {"english", "ordinal"}:
            token.tags = token.tags - {"doubtful"} | {"ordinal"}
            return token
    return None


def _joined(key: str) -> list[Token] | None:
    """Two words written as one: دوسو, ڈیڑھلاکھ, پانچبجے."""
    for cut in range(2, len(key) - 1):
        head, tail = WORDS.get(key[:cut]), WORDS.get(key[cut:])
        if head and tail and head.role in _NUMBERS and _may_join(head, tail):
            first = WORDS.token(key[:cut])
            first.length = cut
            return [first, WORDS.token(key[cut:])]
    return None


def _may_join(head: Token, tail: Token) -> bool:
    if (head.tags | tail.tags) & {"misspelt", "plural", "bound"}:
        return False
    if "english" in head.tags:
        return "english" in tail.tags and (tail.role == "scale" or head.value > tail.value > 0)
    return tail.role in ("scale", "hour", "percent") or (head.role, tail.role) == (
        "modifier",
        "number",
    )


def _index(keys: Iterable[str], loosen: Callable[[str], str]) -> dict[str, str]:
    """Spellings by a looser key, without the keys that two meanings share."""
    meanings: dict[str, dict[object, str]] = {}
    for key in keys:
        token = WORDS[key]
        meanings.setdefault(loosen(key), {}).setdefault((token.role, token.value, token.name), key)
    return {loose: next(iter(keys.values())) for loose, keys in meanings.items() if len(keys) == 1}


def _has_telling_sound(key: str) -> bool:
    token = WORDS[key]
    if token.role not in _NUMBERS or token.tags & {"doubtful", "bound"} or key.isascii():
        return False
    # Short ordinals and English words sound like too many others: چھوٹا, فرصت.
    return len(key) > 5 or (len(key) > 2 and not token.tags)


_TYPED = _index(WORDS, _typed)
_BY_SOUND = _index(filter(_has_telling_sound, WORDS), _sound)
