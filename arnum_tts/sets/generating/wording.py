"""A drawn number in the three forms, with the grammar that its carrier asks for."""

from fractions import Fraction

from arnum_tts.numerals import Range, parse_expect, to_native_digits, verbalize
from arnum_tts.numerals.arabic import inflection
from arnum_tts.numerals.arabic.nouns import Noun
from arnum_tts.numerals.languages import speaker_of
from arnum_tts.numerals.speaking.speaker import Form
from arnum_tts.sets.generating.carrier import Carrier
from arnum_tts.sets.generating.figures import Figure

_NATIVE_SEPARATORS = str.maketrans(".,", "٫٬")


def in_digits(figure: Figure, carrier: Carrier, language: str) -> tuple[str, str]:
    """In Western digits and in the language's own, each with its own separators."""
    native = to_native_digits(figure.written, language).translate(_NATIVE_SEPARATORS)
    return carrier.written.format(figure.written), carrier.written.replace("%", "٪").format(native)


def in_words(figure: Figure, carrier: Carrier, category: str, language: str) -> tuple[str, str]:
    """The numeral, and the counted noun that follows it in every form, if there is one."""
    speaker, form = speaker_of(language), Form(carrier.gender, carrier.case, construct=True)
    if carrier.noun:
        words, _, noun = _counted(figure, category, carrier.noun, carrier.case).rpartition(" ")
        return words, noun
    if category == "ordinal":
        return speaker.ordinal(int(figure.expect), form), ""
    if category == "fraction":
        value = Fraction(figure.expect)
        units, above = divmod(value.numerator, value.denominator)
        return speaker.fraction(units, above, value.denominator, form), ""
    # An Urdu time is worded to suit the بجے or پر after it.
    cue = " " + carrier.text.partition("{}")[2].split()[0] if category == "time" else ""
    written = carrier.written.format(figure.written) + cue
    words = verbalize(written, language, gender=form.gender, case=form.case, category=category)
    return words.removesuffix(cue), ""


def _counted(figure: Figure, category: str, noun: Noun, case: str) -> str:
    value, words = parse_expect(figure.expect, category).value, speaker_of("ar").words
    if isinstance(value, Range):
        first = inflection.cardinal(int(value.first), Form(noun.gender, case))
        return first + words["to"] + inflection.counted(int(value.last), noun, case)
    count = int(figure.expect)
    said = inflection.counted(abs(count), noun, case)
    return f"{words['minus']} {said}" if count < 0 else said
