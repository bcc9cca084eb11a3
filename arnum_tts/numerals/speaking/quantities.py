"""Spelling out amounts and fractions, and whole numbers that name something."""

import re
import unicodedata

from arnum_tts.numerals.reading.written import written_amount
from arnum_tts.numerals.speaking import symbols
from arnum_tts.numerals.speaking.labels import say_era
from arnum_tts.numerals.speaking.sentence import Phrase, Sentence
from arnum_tts.numerals.speaking.speaker import LARGEST_CARDINAL, Amount, Form
from arnum_tts.numerals.speaking.units import say_with_unit
from arnum_tts.numerals.values import ClockTime

VULGAR = "¼-¾⅐-⅞"
_RUN = re.compile(r"\d+(?:[.,٫٬،۔:/⁄]\d+)*")
_SPACED = re.compile(r"[1-9]\d{0,2}(?:[ \u00a0\u202f\u2009]\d{3}){1,5}(?:[.,٫]\d{1,30})?(?!\d)")
_FRACTION = re.compile(
    rf"(?:(\d{{1,9}}) (?=\d\d?/\d\d?\b))?(\d{{1,15}})[/⁄]([1-9]\d{{0,14}})(?!\d|[./]\d)"
    rf"|(?:(\d{{1,9}}) ?)?([{VULGAR}])"
)
_BARE_POINT = re.compile(r"(?<![^\s(\-−])[.٫]$")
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
    return _signed(sentence, say_with_unit(sentence, amount, start, end))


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
    other = symbols.OTHER_END.match(sentence.text, end)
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
        # In المحطة 5 كم the number is a distance.
        if not sentence.category and symbols.MEASURE_AFTER.match(sentence.text, end):
            return None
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


def _signed(sentence: Sentence, phrase: Phrase) -> Phrase:
    sign = sentence.ending_at(symbols.SIGN_BEFORE, phrase.start)
    if sign is None:
        return phrase
    name, factor = ("plus", 1) if sign[1] == "+" else ("minus", -1)
    words = f"{sentence.speaker.words[name]} {phrase.words}"
    return Phrase(words, sign.start(), phrase.end, phrase.size and factor * phrase.size)
