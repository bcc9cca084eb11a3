"""Arabic numbers in words, in each gender, case and state."""

from arnum_tts.numerals.arabic import words
from arnum_tts.numerals.arabic.nouns import Noun
from arnum_tts.numerals.speaking.speaker import LARGEST_CARDINAL, Form

_AND = " و"


def cardinal(number: int, form: Form) -> str:
    if number >= LARGEST_CARDINAL:
        return " ".join(words.UNITS["masculine"][int(digit)] for digit in str(number))
    pieces = []
    for scale, names in words.SCALES.items():
        count, number = divmod(number, scale)
        if count:
            pieces.append(
                _of_scale(
                    count, Noun(*names), form._replace(construct=form.construct and not number)
                )
            )
    hundreds, rest = divmod(number, 100)
    if hundreds == 2:
        pieces.append(dual("مئت", form._replace(construct=form.construct and not rest)))
    elif hundreds:
        pieces.append(words.HUNDREDS[hundreds * 100])
    if rest or not pieces:
        pieces.append(_below_hundred(rest, form))
    return _AND.join(pieces)


def counted(count: int, noun: Noun, case: str, adjective: str = "") -> str:
    """درهم واحد, درهمان, ثلاثة دراهم, أحد عشر درهماً, مئة درهم ودرهمان."""
    rest, form = count % 100, Form(noun.gender, case)
    if rest in (1, 2) and count > 100 and noun.declines:
        return counted(count - rest, noun, case, adjective) + _AND + counted(rest, noun, case)
    adjective += "ة" if adjective and noun.gender == "feminine" else ""
    if count == 1:
        singular = [noun.singular, adjective, words.UNITS[noun.gender][1]]
        return " ".join(_accusative(word, case, noun.declines) for word in singular if word)
    if count == 2 and noun.declines:
        described = adjective and dual(Noun(adjective, "").dual_stem, form)
        return f"{dual(noun.dual_stem, form)} {described}".rstrip()
    if 3 <= rest <= 10:
        plural = adjective and noun.declines and not adjective.endswith("ة")
        name = f"{noun.plural} {adjective}{'ة' if plural else ''}"
    else:
        name_case = "accusative" if rest > 10 else "genitive"
        name = " ".join(
            _accusative(word, name_case, noun.declines)
            for word in (noun.singular, adjective)
            if word
        )
    return f"{cardinal(count, form._replace(construct=count != 2))} {name}".rstrip()


def ordinal(number: int, form: Form) -> str:
    rest = number % 100
    if not number or number >= LARGEST_CARDINAL:
        return cardinal(number, form)
    if number >= 100:
        case = "genitive" if rest or form.case != "nominative" else form.case
        hundreds = _AND.join(
            "ال" + piece for piece in cardinal(number - rest, Form(case=case)).split(_AND)
        )
        return f"{ordinal(rest, form)} بعد {hundreds}" if rest else hundreds
    tens, unit = divmod(number, 10)
    feminine = form.gender == "feminine"
    if number == 1 and feminine:
        return "ال" + words.FIRST_FEMININE
    if number <= 10:
        return "ال" + words.ORDINALS[number] + "ة" * feminine
    if not unit:
        return "ال" + _tens(number, form.case)
    first = (
        "ال" + (words.FIRST_IN_COMPOUNDS if unit == 1 else words.ORDINALS[unit]) + "ة" * feminine
    )
    return (
        f"{first} {words.TEEN[form.gender]}"
        if tens == 1
        else f"{first} وال{_tens(tens * 10, form.case)}"
    )


def fraction(above: int, below: int, form: Form) -> str:
    # Unvowelled, a fifth or two sevenths would be read as five or seventy.
    named = below in (2, 3, 4, 6) if above < 3 else below in words.PARTS
    if not (named and 0 < above < below):
        return quotient(above, below, form)
    singular, plural = words.PARTS[below]
    if above == 1:
        return singular
    # ربعين and ربعي would be heard as forty.
    if above == 2:
        return dual(singular, form) if below == 3 else quotient(above, below, form)
    return f"{words.UNITS['masculine'][above]} {plural}"


def quotient(above: int, below: int, form: Form) -> str:
    divisor = cardinal(below, Form(case="genitive"))
    return f"{cardinal(above, Form(case=form.case))} {words.OVER} {divisor}"


def dual(stem: str, form: Form) -> str:
    return stem + ("ا" if form.case == "nominative" else "ي") + ("" if form.construct else "ن")


def _of_scale(count: int, scale: Noun, form: Form) -> str:
    rest = count % 100
    if count > 100 and rest in (1, 2):
        return (
            _of_scale(count - rest, scale, form._replace(construct=False))
            + _AND
            + _of_scale(rest, scale, form)
        )
    if count == 1:
        return _accusative(scale.singular, form.case, not form.construct)
    if count == 2:
        return dual(scale.singular, form)
    number = cardinal(count, Form(case=form.case, construct=True))
    if 3 <= rest <= 10:
        return f"{number} {scale.plural}"
    return f"{number} {_accusative(scale.singular, 'accusative', rest > 10 and not form.construct)}"


def _below_hundred(number: int, form: Form) -> str:
    gender, case = form.gender, form.case
    tens, unit = divmod(number, 10)
    if number == 2 or (unit == 2 and tens):
        first = dual(words.UNITS[gender][2][:-2], Form(case=case, construct=tens == 1))
    elif unit == 1 and (tens == 1 or (tens and gender == "feminine")):
        first = words.ONE_IN_COMPOUNDS[gender]
    else:
        first = words.UNITS[gender][number if number <= 10 else unit]
        if tens > 1 or (number <= 10 and not form.construct) or number == 1:
            first = (
                "ثمانٍ"
                if first == "ثماني" and case != "accusative"
                else _accusative(first, case, True)
            )
    if number <= 10:
        return first
    if tens == 1:
        return f"{first} {words.TEEN[gender]}"
    return first + _AND + _tens(tens * 10, case) if unit else _tens(number, case)


def _tens(number: int, case: str) -> str:
    word = words.TENS[number]
    return word if case == "nominative" else word[:-2] + "ين"


def _accusative(word: str, case: str, declines: bool) -> str:
    """The one case ending that shows in writing."""
    return word + "اً" if case == "accusative" and declines and word[-1] not in "ةىاو" else word
