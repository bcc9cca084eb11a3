"""From the word tables to every form that an Urdu word takes in a transcript."""

import re
from fractions import Fraction

from arnum_tts.numerals.english import words as english
from arnum_tts.numerals.reading.table import WordTable
from arnum_tts.numerals.reading.tokens import Token, entry
from arnum_tts.numerals.spelling import fold_spelling
from arnum_tts.numerals.urdu import nouns, words

WORDS = WordTable("ur")

# Letters that sound alike, or that Whisper does not tell apart; aspiration is dropped.
_SOUNDS = str.maketrans("صثذضظطٹڈڑحقعے", "سسزززتتدرہکای", "ھ")
_SOUND_RULES = [
    (re.compile(r"(.)\1+"), r"\1"),
    (re.compile(r"(?<=.)ہ$"), "ا"),
    (re.compile(r"(?<=[^ا][یو])ن(?=[تس])"), ""),  # a nasal vowel: پینتیس, چونسٹھ
    (re.compile(r"(?<=..)(?:(?<=ا)ا|(?<=[لا])ی)?س$"), "س"),  # the vowel of a last syllable
    (re.compile(r"وین$"), "وی"),
]
_SHORTEST_BY_SOUND = 4
_ORDINAL_ENDING = re.compile("(?:وان|وین|ون|وی|وا)$")
_NUMBERS = ("number", "scale", "modifier")


def read_word(word: str) -> list[Token]:
    key = fold_spelling(word, "ur")
    token = _known(key) or _ordinal(key)
    if token:
        # A shadda marks the number: بہتّر, اسّی.
        if "\u0651" in word:
            token.tags -= {"doubtful"}
        return [token]
    return (len(key) == len(word) and _joined(key)) or [_by_sound(key) or Token(key)]


def _known(key: str) -> Token | None:
    # Arabic keyboards have one letter for ہ and ھ, and one for ی and ے.
    for spelling in key, _TYPED.get(_typed(key)):
        if spelling in WORDS:
            return WORDS.token(spelling)
    return None


def _typed(key: str) -> str:
    return key.replace("ھ", "ہ").replace("ے", "ی")


def _sound(key: str) -> str:
    sound = key.translate(_SOUNDS)
    for pattern, replacement in _SOUND_RULES:
        sound = pattern.sub(replacement, sound)
    return sound


def _by_sound(key: str) -> Token | None:
    """A long number word spelt as it sounds: سینٹالیس. A short one may be any other word."""
    spelling = _BY_SOUND.get(_sound(key)) if len(key) >= _SHORTEST_BY_SOUND else None
    if spelling is None:
        return None
    return WORDS.token(spelling, "doubtful", "misspelt") if len(key) < 6 else WORDS.token(spelling)


def _ordinal(key: str) -> Token | None:
    stem = _ORDINAL_ENDING.sub("", key)
    if stem == key or (len(stem) < 4 and not key.endswith(("وان", "وین"))):
        return None
    # گیارہ gives گیارہواں, گیارھواں or گیارواں; اکانوے gives اکانوےواں or اکانواں.
    for spelling in stem, stem + "ہ", stem.removesuffix("ھ") + "ہ", stem + "وے", stem + "ے":
        token = _known(spelling) or (len(spelling) > 5 and _by_sound(spelling))
        if token and token.role in ("number", "scale") and "english" not in token.tags:
            if spelling == "سو" and key != "سووان" and key != "سووین":
                return None
            token.tags = token.tags - {"doubtful"} | {"ordinal"}
            return token
    return None


def _joined(key: str) -> list[Token] | None:
    """Two words written as one: دوسو, ڈیڑھلاکھ, پانچبجے."""
    for cut in range(2, len(key) - 1):
        head, tail = WORDS.get(key[:cut]), WORDS.get(key[cut:])
        if head is None or tail is None or head.role not in _NUMBERS or "misspelt" in head.tags:
            continue
        if "english" in head.tags:
            fits = "english" in tail.tags and (tail.role == "scale" or head.value > tail.value > 0)
        else:
            fits = tail.role in ("scale", "hour", "percent") and not tail.tags & {
                "plural",
                "misspelt",
            }
            fits = fits or (head.role == "modifier" and tail.role == "number" and cut > 3)
        if fits:
            first = WORDS.token(key[:cut])
            first.length = cut
            return [first, WORDS.token(key[cut:])]
    return None


def _add_numbers() -> None:
    for value, spellings in enumerate(words.NUMBERS):
        WORDS.add(" ".join(spellings), entry("number", value))
    for scale, spellings in words.SCALES.items():
        WORDS.add(" ".join(spellings), entry("scale", scale))
    for scale, spelling in words.BOUND_SCALES.items():
        WORDS.add(spelling, entry("scale", scale, "plural"))
    WORDS.add(" ".join(words.ONE_AND_A_HALF), entry("number", Fraction(3, 2)))
    WORDS.add(" ".join(words.TWO_AND_A_HALF), entry("number", Fraction(5, 2)))
    for quarters, spellings in (
        (1, words.PLUS_QUARTER),
        (2, words.PLUS_HALF),
        (-1, words.LESS_QUARTER),
    ):
        WORDS.add(" ".join(spellings), entry("modifier", Fraction(quarters, 4)))
    WORDS.add("سارے", entry("modifier", Fraction(1, 2), "misspelt"))
    for size, names in words.PARTS.items():
        WORDS.add(names, entry("part", part=Fraction(1, size)))
    for value, forms in words.ORDINALS.items():
        WORDS.add(" ".join(forms), entry("number", value, "ordinal"))
    for value, names in words.PERSIAN_ORDINALS.items():
        WORDS.add(names.replace("/", " "), entry("number", value, "ordinal"))
    WORDS.add("چھٹواں چھٹویں چھٹھا چھٹھی چھٹھے", entry("number", 6, "ordinal"))


def _add_english() -> None:
    for value, spellings in english.ORDINALS.items():
        WORDS.add(spellings, entry("number", value, "english", "ordinal"))
    for value, spellings in english.NUMBERS.items():
        WORDS.add(spellings, entry("number", value, "english"))
        if value > 10:
            ordinal = re.sub("y$", "ie", spellings.split()[0]) + "th"
            WORDS.add(ordinal, entry("number", value, "english", "ordinal"))
    for scale, spellings in english.SCALES.items():
        WORDS.add(spellings, entry("scale", scale, "english"))
        WORDS.add(spellings.split()[0] + "th", entry("scale", scale, "english", "ordinal"))
    WORDS.add("oh o او", entry("number", 0, "english", "doubtful", "misspelt"))
    WORDS.add("and اینڈ", entry("and", 0, "adds"))
    WORDS.add("half ہاف", entry("part", 0, "english", part=Fraction(1, 2)))
    WORDS.add(
        "quarter quarters کوارٹر", entry("part", 0, "english", "doubtful", part=Fraction(1, 4))
    )
    for number, name in enumerate(english.MONTHS, 1):
        WORDS.add_month(name, number)


def _add_markers() -> None:
    WORDS.add(
        "اعشاریہ اشاریہ عشاریہ اعشاریا اشاریا ایشاریہ آشاریہ اعشاری", entry("point", 0, "opens")
    )
    WORDS.add("point پوائنٹ پوینٹ پوائینٹ دشملو ڈاٹ", entry("point", 0, "opens"))
    WORDS.add("منفی مائنس مائینس minus negative نیگیٹو", entry("minus"))
    WORDS.add("سے تا to", entry("to"))
    WORDS.add("بٹا بٹے بٹہ بتا over", entry("over"))
    WORDS.add("فیصد فیصدی فیسد percent پرسنٹ پرسینٹ", entry("percent"))
    WORDS.add("فی per", entry("marker", 0, "per"))
    WORDS.add("صد سد صدی", entry("marker", 0, "cent"))
    WORDS.add("ڈبل double", entry("repeat", 2))
    WORDS.add("ٹرپل ٹریپل triple", entry("repeat", 3))
    WORDS.add("بجے بجا بج بجکر بجنے بجہ بجھے بچے o'clock o’clock", entry("hour"))
    for half, spellings in words.HALVES_OF_DAY.items():
        WORDS.add(spellings, entry("half", name=half))
    markers = {"adds": "اور صحیح", "amid": "درمیان بیچ مابین", "year": "سن سنہ"}
    markers |= {"suffix": "واں ویں وین st nd rd th", "separates": "ڈیش", "past": "past پاسٹ"}
    for tag, spellings in markers.items():
        WORDS.add(spellings, entry("marker", 0, tag))
    WORDS.add("of", entry("of"))


def _add_nouns() -> None:
    WORDS.add(nouns.COUNTED, entry("noun"))
    for name, spellings in nouns.CURRENCIES.items():
        WORDS.add(spellings, entry("noun", 0, "currency", name=name))
    for name, spellings in nouns.MEASURES.items():
        WORDS.add(spellings, entry("noun", 0, "measure", name=name))
    WORDS.tag(" ".join(nouns.COUNTRIES.values()), "nisba")
    for months, hijri in (words.MONTHS, False), (words.HIJRI_MONTHS, True):
        for number, names in enumerate(months, 1):
            WORDS.add_month(names.replace("/", ","), number, hijri)


def _unambiguous(pairs: list[tuple[str, str]]) -> dict[str, str]:
    """Spellings by a looser key, without the keys that two meanings share."""
    meanings: dict[str, dict[object, str]] = {}
    for loose, key in pairs:
        token = WORDS[key]
        meanings.setdefault(loose, {}).setdefault((token.role, token.value, token.name), key)
    return {loose: next(iter(keys.values())) for loose, keys in meanings.items() if len(keys) == 1}


_add_numbers()
_add_english()
_add_nouns()
_add_markers()
WORDS.tag("سال", "year")
WORDS.tag(english.DOUBTFUL, "doubtful")
WORDS.tag("دو نو سو بہتر اسی نواسی چون چھٹی پہلے سوا پون پونے پونا پونی پاؤ نبے", "doubtful")
WORDS.tag("سفر تیرا بارا ناؤ لکھ لاک ڈیڈ ڈائی چھی چہ آٹ ساٹ چھتر صو", "doubtful", "misspelt")
WORDS.tag("پہلے دوسرے سفر تیرا", "alone")
_TYPED = _unambiguous([(_typed(key), key) for key in WORDS])
_BY_SOUND = _unambiguous(
    [
        (_sound(key), key)
        for key, token in WORDS.items()
        if token.role in _NUMBERS and not key.isascii()
    ]
)
