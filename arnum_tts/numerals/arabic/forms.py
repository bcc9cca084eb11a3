"""Every form of an Arabic number word, derived from the word tables."""

from fractions import Fraction
from itertools import product

from arnum_tts.numerals.arabic import variants, words
from arnum_tts.numerals.reading.table import WordTable
from arnum_tts.numerals.reading.tokens import Token, entry
from arnum_tts.numerals.spelling import fold_spelling


def add_numbers(table: WordTable) -> None:
    _add_cardinals(table)
    _add_scales(table)
    _add_ordinals(table)
    _add_parts(table)
    _add_fused(table)


def add_misspellings(table: WordTable) -> None:
    """Whisper writes a spoken case ending as a letter (ألفة, خمستن), and ث as س."""
    for key, token in list(table.items()):
        if token.role not in ("number", "round", "scale") or len(key) < 3 or 10 < token.value < 20:
            continue
        if token.tags & {"doubtful", "bound", "dialect", "maybe dual"}:
            continue
        unsure = token.copy("doubtful", "misspelt")
        if key.endswith("ه"):
            forms = [key[:-1] + ending for ending in ("ت", "تا", "تن", "تو", "تي", "تان", "تون")]
            forms += [key + "ن", key[:-1] + "ا"]
        elif "ordinal" in token.tags or (token.role == "round" and not key.endswith("ن")):
            forms = []
        else:
            table.setdefault(key + "ا", token)
            forms = [key + ending for ending in "هوين"]
        if "ث" in key and len(key) > 3:
            forms += _with_sounds(key, "ثتس")
        for form in forms:
            if len(form) > 3:
                table.setdefault(form, unsure)


def _with_sounds(word: str, sounds: str) -> list[str]:
    return ["".join(form) for form in product(*(sounds if c == "ث" else c for c in word))]


def _add(table: WordTable, spellings: str, token: Token) -> None:
    """Add each word in both cases, and with the ت that dialects say for ث."""
    for word in fold_spelling(spellings, "ar").split():
        declines = word.endswith(("ون", "تان", "نان")) and token.role != "scale"
        for form in (word, word[:-2] + "ين") if declines else (word,):
            for spelling in _with_sounds(form, "ثت"):
                table.setdefault(spelling, token)


def _add_cardinals(table: WordTable) -> None:
    for units in words.UNITS.values():
        for value, word in enumerate(units):
            _add(table, word, entry("number", value))
    for value, word in words.TENS.items():
        _add(table, word, entry("number", value))
    _add(table, " ".join(words.ONE_IN_COMPOUNDS.values()), entry("number", 1, "bound"))
    _add(table, variants.TWO_IN_TWELVE, entry("number", 2, "bound"))
    for value, spellings in variants.DOUBTFUL_NUMBERS.items():
        table.add(spellings, entry("number", value, "dialect", "doubtful"))
    for value, spellings in variants.NUMBERS.items():
        _add(table, spellings, entry("number", value, "dialect"))


def _add_scales(table: WordTable) -> None:
    _add(table, words.HUNDREDS[100], entry("scale", 100))
    _add(table, variants.HUNDREDS[100], entry("scale", 100, "dialect"))
    table.add(variants.DOUBTFUL_HUNDRED, entry("scale", 100, "dialect", "doubtful"))
    _add(table, words.HUNDREDS[200], entry("round", 200, "dual"))
    _add(table, variants.HUNDREDS[200], entry("round", 200, "dual", "dialect"))
    for scale, (singular, plural) in [*words.SCALES.items(), *variants.SCALES.items()]:
        _add(table, plural, entry("scale", scale, "plural"))
        if singular:
            _add(table, singular, entry("scale", scale))
            _add(table, singular + "ا", entry("scale", scale, "maybe dual"))
            _add(table, f"{singular}ان {singular}ين {singular}ي", entry("round", 2 * scale, "dual"))


def _add_ordinals(table: WordTable) -> None:
    _add(table, variants.FIRST, entry("number", 1, "ordinal", "dialect"))
    _add(table, words.FIRST_FEMININE, entry("number", 1, "ordinal", "feminine"))
    for value, word in [*words.ORDINALS.items(), (1, words.FIRST_IN_COMPOUNDS)]:
        tags = ["ordinal", "bound"] if word == words.FIRST_IN_COMPOUNDS else ["ordinal"]
        _add(table, f"{word} {word}ا", entry("number", value, *tags))
        if word != words.ORDINALS[1]:
            _add(table, word + "ة", entry("number", value, "feminine", *tags))


def _add_parts(table: WordTable) -> None:
    table.add(variants.HALF, entry("part", 0, "doubtful", part=Fraction(1, 2)))
    for size, (singular, plural) in words.PARTS.items():
        _add(table, plural, entry("part", 0, "plural", part=Fraction(1, size)))
        endings = {"": 1, "ان": 2, "ين": 2, "ا": 1} if size > 2 else {"": 1, "ا": 1}
        for ending, count in endings.items():
            for key in _with_sounds(singular + ending, "ثت"):
                if key in table:  # خمس is five or a fifth.
                    table[key] = table[key].copy()
                    table[key].part = Fraction(count, size)
                elif ending != "ا" or size in (2, 4, 6):
                    tags = ["doubtful"] if size == 8 or key == "تلت" else []
                    table[key] = entry("part", 0, *tags, part=Fraction(count, size))
    table["ثلثا"] = entry("part", 0, "maybe dual", part=Fraction(1, 3))
    table["ثلثي"] = entry("part", part=Fraction(2, 3))
    table.add("سدسي", entry("part", 0, "doubtful", part=Fraction(2, 6)))
    table.add(variants.QUARTERS, entry("part", 0, "plural", part=Fraction(1, 4)))
    for key, value in variants.SHORT_UNITS.items():
        table[key].value = value


def _add_fused(table: WordTable) -> None:
    hundreds = f"{words.HUNDREDS[100]} {variants.HUNDREDS[100]} {variants.FUSED_HUNDREDS}"
    for value, stems in variants.TEEN_STEMS.items():
        links = ("", "ت", "ط") if value > 2 else ("", "ا")
        teens = map("".join, product(stems.split(), links, variants.TEEN_ENDINGS.split()))
        _add(table, " ".join(teen for teen in teens if len(teen) > 3), entry("number", value + 10))
    for value, stems in variants.STEMS.items():
        thousands = map("".join, product(stems.split(), variants.FUSED_THOUSANDS.split()))
        _add(table, " ".join(thousands), entry("round", value * 1000, "thousands"))
        if value < 10:
            fused = map("".join, product(stems.split(), hundreds.split()))
            _add(table, " ".join(fused), entry("round", value * 100))
    # Written apart, the ten takes the linking letter: خمس طعش.
    apart = map("".join, product("تط", variants.TEEN_ENDINGS.split()))
    table.add(" ".join(apart), entry("marker", 0, "teen"))
    table.add("ستلاف", entry("round", 6000, "thousands"))
