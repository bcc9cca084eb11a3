"""From the word tables to every form that an Arabic word takes in a transcript."""

import re
from fractions import Fraction
from itertools import product

from arnum_tts.numerals.arabic import nouns, variants, words
from arnum_tts.numerals.reading.table import WordTable
from arnum_tts.numerals.reading.tokens import Token, entry
from arnum_tts.numerals.spelling import LETTER, fold_spelling

WORDS = WordTable("ar")

# "And", a preposition, the article. After ل the article loses its alef.
_PARTICLES = [
    (conjunction, preposition, "ل" if preposition == "ل" and article else article)
    for conjunction, preposition, article in product(("", "و", "ف"), ("", *"بلك"), ("", "ال"))
]
_PARTICLES.sort(key=lambda particles: len("".join(particles)))
_PREFIXES = [("".join(particles), *particles) for particles in _PARTICLES]
_MARKED_LETTER = re.compile(rf"{LETTER}[\u064b-\u065f\u0670]*")
# The verbs "he wrote" and "he grew used to".
_VERB = re.compile("ل[\u064e\u0650]?\u0651|ل\u0650ف")
_NUMBERS = ("number", "round", "scale")


def read_word(word: str) -> list[Token]:
    """Split a word into its particles and its stem."""
    key = fold_spelling(word, "ar")
    for prefix, conjunction, preposition, article in _PREFIXES:
        if key.startswith(prefix) and (stem := key[len(prefix) :]) in WORDS:
            token = WORDS.token(stem, "definite") if article else WORDS.token(stem)
            if prefix and not _takes(token, conjunction, preposition, article):
                continue
            particles = [
                WORDS.token(particle) for particle in (conjunction, preposition) if particle
            ]
            letters = _MARKED_LETTER.findall(word)
            if len(letters) <= len(particles):
                break
            for particle, letter in zip(particles, letters, strict=False):
                particle.length = len(letter)
            return [*particles, _in_context(token, word, prefix)]
    return [Token(key)]


def _takes(token: Token, conjunction: str, preposition: str, article: str) -> bool:
    if token.role in ("", "particle", "and", "of", "to", "over", "less", "percent"):
        return conjunction == "و" and token.role == "to" and not preposition + article
    # كمية is a quantity, and فست or كست no number.
    rare = conjunction == "ف" or preposition == "ك"
    if rare and not article and ("dialect" in token.tags or len(token.key) < 4):
        return token.key == "الف"
    return len(token.key) > 1


def _in_context(token: Token, word: str, prefix: str) -> Token:
    """Use what folding drops: vowel marks, the seat of a hamza, the particles."""
    key, definite = token.key, "definite" in token.tags
    if token.role == "scale":
        if key.startswith("الف") and _VERB.search(word[word.rfind("ل") :]):
            return Token(key)
        if "\u064b" in word:
            token.tags -= {"maybe dual"}
    if definite and key in ("ثلاثا", "اربعا", "تلاتا", "احد"):
        return Token(prefix + key)
    if definite and key in ("اثنين", "اتنين"):
        token.tags |= {"doubtful", "weekday"}
    elif definite and token.value == 100:
        token.tags |= {"doubtful", "cent"}
    elif key == "ست" and prefix not in ("", "و"):
        token.tags |= {"doubtful"}
    elif "ordinal" in token.tags and not definite and token.value == 2:
        token.tags |= {"doubtful"}
    return token


def _dialect_spellings(word: str) -> list[str]:
    """ث is said as ت in Egypt and the Levant, and is heard as س."""
    sounds = "ثتس" if len(word) > 4 else "ثت"
    return ["".join(form) for form in product(*(sounds if c == "ث" else c for c in word))]


def _add(spellings: str, token: Token) -> None:
    for word in fold_spelling(spellings, "ar").split():
        forms = [word]
        if token.role != "noun" and word.endswith(("ون", "تان", "نان")) and token.role != "scale":
            forms.append(word[:-2] + "ين")
        for form in forms:
            for spelling in _dialect_spellings(form):
                WORDS.setdefault(spelling, token)


def _add_parts() -> None:
    _add(variants.HALF, entry("part", 0, "doubtful", part=Fraction(1, 2)))
    for size, (singular, plural) in words.PARTS.items():
        one = Fraction(1, size)
        _add(plural, entry("part", 0, "plural", part=one))
        forms = [(singular, one), (singular + "ا", one)]
        forms += [(singular + ending, 2 * one) for ending in ("ان", "ين", "ي") if size > 2]
        for form, part in forms:
            for key in _dialect_spellings(fold_spelling(form, "ar")):
                if key in WORDS:  # خمس is five or a fifth.
                    WORDS[key] = WORDS[key].copy()
                    WORDS[key].part = part
                elif size not in (5, 7, 9, 10) or form.endswith("ان"):
                    plain = size != 8 and key[0] != "ت" and not form.endswith(("ا", "عي"))
                    WORDS[key] = entry("part", 0, *([] if plain else ["doubtful"]), part=part)
    # ثلثا is "two thirds" before a noun; ثمن and تلت are 8 and 3 before a scale.
    WORDS["ثلثا"] = entry("part", 0, "maybe dual", part=Fraction(1, 3))
    for key, value in ("ثمن", 8), ("تمن", 8), ("تلت", 3), ("ثلث", 3):
        WORDS[key].value = value


def _add_numbers() -> None:
    for units in words.UNITS.values():
        for value, word in enumerate(units):
            _add(word, entry("number", value))
    _add(" ".join(words.ONE_IN_COMPOUNDS.values()), entry("number", 1, "bound"))
    for value, word in words.TENS.items():
        _add(word, entry("number", value))
    for value, spellings in variants.NUMBERS.items():
        _add(spellings.replace("ثلثين", "تلتين"), entry("number", value, "dialect"))
    for value, spellings in variants.DOUBTFUL_NUMBERS.items():
        _add(spellings, entry("number", value, "dialect", "doubtful"))
    _add(words.HUNDREDS[100], entry("scale", 100))
    _add(variants.HUNDREDS[100], entry("scale", 100, "dialect"))
    _add(words.HUNDREDS[200], entry("round", 200, "dual"))
    _add(variants.HUNDREDS[200], entry("round", 200, "dual", "dialect"))
    for scale, (singular, plural) in [*words.SCALES.items(), *variants.SCALES.items()]:
        _add(plural, entry("scale", scale, "plural"))
        if singular:
            _add(singular, entry("scale", scale))
            _add(singular + "ا", entry("scale", scale, "maybe dual"))
            _add(f"{singular}ان {singular}ين {singular}ي", entry("round", 2 * scale, "dual"))


def _add_fused() -> None:
    hundreds = f"{words.HUNDREDS[100]} {variants.HUNDREDS[100]}".split()
    for value, stems in variants.STEMS.items():
        for stem in stems.split():
            if value < 10:
                links = ("", "ت", "ط") if value > 2 else ("", "ا")
                endings = product(links, variants.TEEN_ENDINGS.split())
                teens = (stem + link + ending for link, ending in endings)
                _add(" ".join(teen for teen in teens if len(teen) > 4), entry("number", value + 10))
            if value > 2 and len(stem) > 1:
                endings_of = {100: hundreds, 1000: variants.THOUSANDS_ENDINGS.split()}
                for scale in (100, 1000) if value < 10 else (1000,):
                    fused = " ".join(stem + ending for ending in endings_of[scale])
                    _add(fused, entry("round", value * scale, *(["thousands"] * (scale > 100))))
    _add("ستلاف", entry("round", 6000, "thousands"))
    _add("سطعش ستعش", entry("number", 16))


def _add_ordinals() -> None:
    _add(words.FIRST_FEMININE, entry("number", 1, "ordinal", "feminine"))
    for value, word in [*words.ORDINALS.items(), (1, words.FIRST_IN_COMPOUNDS)]:
        tags = ["ordinal", "bound"] if word == words.FIRST_IN_COMPOUNDS else ["ordinal"]
        _add(f"{word} {word}ا", entry("number", value, *tags))
        _add(word + "ة", entry("number", value, "feminine", *tags))


def _add_case_endings() -> None:
    """Whisper writes a spoken case ending as a letter: ألفة, سبعينا, خمستن."""
    for key, token in list(WORDS.items()):
        if token.role not in _NUMBERS or len(key) < 3 or token.tags & {"doubtful", "bound"}:
            continue
        if "dialect" in token.tags or 10 < token.value < 20:
            continue
        if key.endswith("ه"):
            forms = [key[:-1] + ending for ending in ("ت", "تا", "تن", "تو", "تي", "تان", "تون")]
            forms += [key + "ن", key[:-1] + "ا"] if token.value != 100 else []
        else:
            forms = [key + ending for ending in "اهوين"]
        unsure = token.copy("doubtful", "misspelt")
        for form in forms:
            tanween = form == key + "ا" and "ordinal" not in token.tags
            if form[-2:] != "اا" and (form not in WORDS or (tanween and WORDS[form] is unsure)):
                WORDS[form] = token if tanween else unsure


def _add_nouns() -> None:
    for name, noun in nouns.NOUNS.items():
        tags = ["currency"] if name in nouns.CURRENCIES else []
        tags += ["measure"] if name not in nouns.THINGS else []
        singular = f"{noun.singular} {noun.singular}ا"
        WORDS.add(singular, entry("noun", 0, *tags, *(["opens"] if tags else []), name=name))
        WORDS.add(noun.plural, entry("noun", 0, "plural", *tags, name=name))
        duals = f"{noun.dual_stem}ان {noun.dual_stem}ين"
        WORDS.add(duals, entry("noun", 2, "opens", *tags, name=name))
    WORDS.add("دقايق", entry("noun", 0, "plural", name="minute"))
    WORDS.add("ثواني", entry("noun", 0, "plural", name="second"))
    for country in nouns.COUNTRIES.values():
        WORDS.tag(
            " ".join(country + end for end in ("", "ا", "ة", "ان", "ين", "تان", "تين")), "nisba"
        )


def _add_markers() -> None:
    WORDS.add("و", entry("and", 0, "adds"))
    WORDS.add("ب ف في", entry("particle", 0, "per"))
    WORDS.add("ل ك ال لل", entry("particle"))
    WORDS.add("من", entry("of"))
    WORDS.add(f"{words.OVER} تقسيم", entry("over"))
    WORDS.add("إلا", entry("less"))
    WORDS.add(variants.TOS, entry("to"))
    WORDS.add(variants.POINTS, entry("point", 0, "opens"))
    WORDS.add(variants.WEAK_POINTS, entry("point"))
    WORDS.add(variants.MINUSES, entry("minus"))
    WORDS.add(variants.PERCENTS, entry("percent"))
    WORDS.add("بال فال بل", entry("particle", 0, "per", "article"))
    WORDS.add("دبل دابل", entry("repeat", 2))
    WORDS.add("تربل تريبل", entry("repeat", 3))
    WORDS.add("صفرين صفران", entry("repeat", 2, "zeros"))
    for digit, word in variants.REPEATED_DIGITS.items():
        WORDS.add(word, entry("repeat", digit, "repeated"))
    for half, spellings in variants.HALVES_OF_DAY.items():
        WORDS.add(spellings, entry("half", name=half))
    markers = {"between": "بين مابين", "below": "تحت دون", "after": "بعد", "before": "قبل"}
    markers |= {"separates": "شرطة ثم", "decimal": "عشرية", "adds": "صحيح"}
    markers |= {"share": "جزء جزءا أجزاء جزءان جزءين", "exactly": "تماما تمام"}
    for tag, spellings in markers.items():
        WORDS.add(spellings, entry("marker", 0, tag))
    WORDS.add("منتصف", entry("marker", 0, "middle", "opens"))


def _add_months() -> None:
    for names, hijri in (
        (dict(enumerate(words.MONTHS, 1)), False),
        (dict(enumerate(words.LEVANTINE_MONTHS, 1)), False),
        (variants.MONTHS, False),
        (dict(enumerate(words.HIJRI_MONTHS, 1)), True),
        (variants.HIJRI_MONTHS, True),
    ):
        for number, name in names.items():
            WORDS.add_month(name, number, hijri)


_add_markers()
_add_numbers()
_add_ordinals()
_add_parts()
_add_nouns()
_add_months()
_add_fused()
_add_case_endings()
WORDS.tag(variants.YEARS, "year")
WORDS.tag("شهر", "month")
WORDS.tag("ألف أول أولى أولا ميت متين مئتا", "doubtful")
WORDS.tag("عامي سنتي", "years")
