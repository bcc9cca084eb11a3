"""Spelling out amounts, with the signs, scales and units around them."""

import re
import unicodedata

from arnum_tts.numerals.currencies import SIGNS, USUAL, Currency
from arnum_tts.numerals.reading.written import written_amount
from arnum_tts.numerals.speaking import symbols
from arnum_tts.numerals.speaking.labels import say_era
from arnum_tts.numerals.speaking.sentence import Phrase, Sentence
from arnum_tts.numerals.speaking.speaker import LARGEST_CARDINAL, Amount, Context, Form
from arnum_tts.numerals.spelling import LETTER
from arnum_tts.numerals.values import ClockTime

VULGAR = "¼-¾⅐-⅞"
_RUN = re.compile(r"\d+(?:[.,٫٬،۔:/⁄]\d+)*")
_SPACED = re.compile(r"[1-9]\d{0,2}(?:[ \u00a0\u202f\u2009]\d{3}){1,5}(?:[.,٫]\d{1,30})?(?!\d)")
_FRACTION = re.compile(
    rf"(?:(\d{{1,9}}) (?=\d\d?/\d\d?\b))?(\d{{1,15}})[/⁄]([1-9]\d{{0,14}})(?!\d|[./]\d)"
    rf"|(?:(\d{{1,9}}) ?)?([{VULGAR}])"
)
_BARE_POINT = re.compile(r"(?<![^\s(\-−])[.٫]$")
_OTHER_END = re.compile(r" ?(?:[-–—]|إلى|الى|أو|و|حتى|سے|تا) ?\d[\d.,]{0,20}")
_TWO_WORDS = re.compile(rf" ?{LETTER}{{1,24}}(?: {LETTER}{{1,24}})?")
_LINKS = {".": "dot", "٫": "dot", ":": "ratio"}


def say_fraction(sentence: Sentence, start: int) -> Phrase | None:
    written = _FRACTION.match(sentence.text, start)
    if written is None:
        return None
    if written[5]:
        whole = int(written[4] or 0)
        above, below = map(int, unicodedata.normalize("NFKC", written[5]).split("⁄"))
    else:
        whole, above, below = int(written[1] or 0), int(written[2]), int(written[3])
        # 2020/2021 is a pair of years.
        season = above > 1000 and below in (above + 1, (above + 1) % 100)
        if (written[1] and above >= below) or (season and sentence.category != "fraction"):
            return None
    end = written.end()
    words = sentence.speaker.fraction(
        whole, above, below, sentence.form(sentence.context(start, end), "fraction")
    )
    if percent := symbols.PERCENT_AFTER.match(sentence.text, end):
        words, end = f"{words} {sentence.speaker.words['percent']}", percent.end()
    return _signed(sentence, Phrase(words, start, end, whole + above / below))


def say_amount(sentence: Sentence, start: int) -> Phrase:
    written = _spaced_thousands(sentence, start) or _RUN.match(sentence.text, start)
    assert written is not None
    digits, end = re.sub(r"\s", "", written[0]).replace("۔", "."), written.end()
    parsed = written_amount(digits)
    padded = digits[0] == "0" and digits[1:2].isdigit()
    if parsed is None or parsed[0] >= LARGEST_CARDINAL:
        return _signed(sentence, Phrase(_piece_by_piece(sentence, digits, parsed), start, end))
    amount = Amount(*parsed)
    if digits.isdigit() and (point := sentence.ending_at(_BARE_POINT, start)):
        amount, start = Amount(0, digits), point.start()
    elif digits.isdigit() and (label := _say_label(sentence, amount.whole, start, end)):
        return label
    elif padded:
        return _signed(sentence, Phrase(_piece_by_piece(sentence, digits, None), start, end))
    return _signed(sentence, _with_unit(sentence, amount, start, end))


def _spaced_thousands(sentence: Sentence, start: int) -> re.Match[str] | None:
    """1 500 000 is one number; 12 300 could as well be two."""
    written = _SPACED.match(sentence.text, start)
    if written is None or sentence.category in ("count", "currency"):
        return written
    return written if " 0" in written[0] or written[0].count(" ") != 1 else None


def _piece_by_piece(sentence: Sentence, digits: str, parsed: tuple[int, str] | None) -> str:
    """What is no amount: 007, 1.2.3, 16:9, or more digits than have a name."""
    speaker = sentence.speaker
    if parsed:
        decimals = f" {speaker.words['point']} {speaker.digits(parsed[1])}" if parsed[1] else ""
        return speaker.digits(str(parsed[0])) + decimals
    words = []
    for piece in re.split(r"(\D)", digits):
        if not piece.isdigit():
            words.append(f" {speaker.words[_LINKS[piece]]} " if piece in _LINKS else "، ")
        elif len(piece) > 15 or (piece[0] == "0" and len(piece) > 1):
            words.append(speaker.digits(piece))
        else:
            words.append(speaker.cardinal(int(piece), Form(case=sentence.case or "nominative")))
    return "".join(words)


def _say_label(sentence: Sentence, number: int, start: int, end: int) -> Phrase | None:
    """A whole number that names something: a year, a rank, an hour or a day of the month."""
    speaker, context = sentence.speaker, sentence.context(start, end)
    category = sentence.category or speaker.category(number, context)
    other = _OTHER_END.match(sentence.text, end)
    if not category and other and sentence.context(start, other.end()).after[0].role == "month":
        category = "date"
    if symbols.PERCENT_AFTER.match(sentence.text, end) or symbols.CURRENCY_AFTER.match(
        sentence.text, end
    ):
        return None
    if suffix := symbols.ORDINAL_AFTER.match(sentence.text, end):
        form = sentence.form(sentence.context(start, suffix.end()), "ordinal")
        if suffix[1]:
            form = form._replace(case="oblique") if suffix[1] == "ویں" else Form()
        return Phrase(speaker.ordinal(number, form), start, suffix.end(), number)
    form = sentence.form(context, category)
    if category == "ordinal":
        return Phrase(speaker.ordinal(number, form), start, end, number)
    if category == "year":
        era, end = say_era(sentence, end)
        return Phrase(f"{speaker.year(number, form)} {era}".rstrip(), start, end, number)
    if category == "date" and 1 <= number <= 31:
        words = speaker.day(number, form, context.after[0].role in ("month", "number"))
        return Phrase(words, start, end, number)
    if category == "time" and number <= 24:
        time = ClockTime(number % 24, 0, 0, not 0 < number <= 12)
        words, replaced = speaker.time(time, form, context)
        return Phrase(words, start, sentence.past(end, replaced), 0)
    return None


def _with_unit(sentence: Sentence, amount: Amount, start: int, end: int) -> Phrase:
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
    other = _OTHER_END.match(sentence.text, end)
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
    if word.role == "scale" and 1000 <= word.value <= 10**12 and plain:
        if 0 < amount.whole * word.value < LARGEST_CARDINAL or amount.decimals:
            return amount._replace(scale=int(word.value)), sentence.past(end, 1)
    return amount, end


def _written_currency(amount: Amount, context: Context) -> Currency | None:
    """The currency that is named after a price with subunits, such as 12.50 درهم."""
    noun, following = context.after[:2]
    usual = USUAL.get(noun.name) if noun.role == "noun" and not noun.value else None
    if usual is None or amount.scale > 1 or "nisba" in following.tags:
        return None
    return usual if 10 ** len(amount.decimals) == usual.subunits else None


def _signed(sentence: Sentence, phrase: Phrase) -> Phrase:
    sign = sentence.ending_at(symbols.SIGN_BEFORE, phrase.start)
    if sign is None:
        return phrase
    name, factor = ("plus", 1) if sign[1] == "+" else ("minus", -1)
    words = f"{sentence.speaker.words[name]} {phrase.words}"
    return Phrase(words, sign.start(), phrase.end, phrase.size and factor * phrase.size)
