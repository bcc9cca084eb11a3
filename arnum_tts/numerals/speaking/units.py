"""Spelling out an amount with its scale, and its currency, measure or per cent sign."""

import re

from arnum_tts.numerals.currencies import SIGNS, USUAL, Currency
from arnum_tts.numerals.speaking import symbols
from arnum_tts.numerals.speaking.sentence import Phrase, Sentence
from arnum_tts.numerals.speaking.speaker import LARGEST_CARDINAL, Amount, Context, Form
from arnum_tts.numerals.spelling import LETTER

_TWO_WORDS = re.compile(rf" ?{LETTER}{{1,24}}(?: {LETTER}{{1,24}})?")


def say_with_unit(sentence: Sentence, amount: Amount, start: int, end: int) -> Phrase:
    text, speaker = sentence.text, sentence.speaker
    size = float(f"{amount.whole}.{amount.decimals}")
    currency = sentence.ending_at(symbols.CURRENCY_BEFORE, start)
    amount, end = _with_scale(sentence, amount, end, bool(currency))
    context = sentence.context(currency.start() if currency else start, end)
    form = _form(sentence, context, start, end)
    percent = symbols.PERCENT_AFTER.match(text, end)
    if sign := percent or sentence.ending_at(symbols.PERCENT_BEFORE, start):
        number = speaker.scaled(amount, Form(sentence.gender or "masculine", form.case))
        words = f"{number} {speaker.words['percent']}"
    elif sign := currency or symbols.CURRENCY_AFTER.match(text, end):
        words = speaker.money(amount, SIGNS[sign[1]], form)
        end += 2 * text.startswith("/-", end)  # Rs 250/-
    elif sign := symbols.MEASURE_AFTER.match(text, end):
        unit, _, more = symbols.MEASURES[sign[1]].partition("+")
        noun, _, adjective = unit.partition("/")
        words = speaker.counted(amount, noun, form, adjective)
        words += f" {speaker.words[more]}" if more else ""
    else:
        words, replaced = _with_written_noun(sentence, amount, form, context, end)
        return Phrase(words, start, sentence.past(end, replaced), size)
    return Phrase(words, min(start, sign.start()), max(end, sign.end()), size)


def _with_written_noun(
    sentence: Sentence, amount: Amount, form: Form, context: Context, end: int
) -> tuple[str, int]:
    """The words, and how many of the tokens that follow they replace."""
    speaker = sentence.speaker
    if currency := _written_currency(amount, context):
        return speaker.money(amount, currency, form), 1
    following = _TWO_WORDS.match(sentence.text, end)
    written = following[0].split() if following else []
    agreeing = speaker.with_written_noun(amount, form, context, written) if written else None
    return agreeing or (speaker.scaled(amount, form), 0)


def _form(sentence: Sentence, context: Context, start: int, end: int) -> Form:
    # The first end of a range agrees with the noun after the second.
    other = symbols.OTHER_END.match(sentence.text, end)
    if other is None:
        return sentence.form(context)
    return sentence.form(sentence.context(start, other.end()))._replace(construct=False)


def _with_scale(sentence: Sentence, amount: Amount, end: int, priced: bool) -> tuple[Amount, int]:
    letter = symbols.SCALE_AFTER.match(sentence.text, end)
    # Alone, 4K is a screen and 5B a seat.
    if letter and (priced or symbols.CURRENCY_AFTER.match(sentence.text, letter.end())):
        return amount._replace(scale=symbols.SCALES[letter[1]]), letter.end()
    word = sentence.context(end, end).after[0]
    plain = not word.tags & {"definite", "english", "ordinal", "misspelt"}
    sayable = 0 < amount.whole * word.value < LARGEST_CARDINAL or amount.decimals
    if word.role == "scale" and 1000 <= word.value <= 10**12 and plain and sayable:
        return amount._replace(scale=int(word.value)), sentence.past(end, 1)
    return amount, end


def _written_currency(amount: Amount, context: Context) -> Currency | None:
    """The currency that is named after a price with subunits, such as 12.50 درهم."""
    noun, following = context.after[:2]
    usual = USUAL.get(noun.name) if noun.role == "noun" and not noun.value else None
    if usual is None or amount.scale > 1 or "nisba" in following.tags:
        return None
    return usual if 10 ** len(amount.decimals) == usual.subunits else None
