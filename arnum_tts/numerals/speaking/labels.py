"""Spelling out numerals that are not amounts: dates, times and phone numbers."""

import re

from arnum_tts.numerals.reading.written import written_date
from arnum_tts.numerals.speaking.sentence import Phrase, Sentence
from arnum_tts.numerals.speaking.symbols import CURRENCY_BEFORE, ERA_AFTER
from arnum_tts.numerals.values import calendar_date, clock_time, looks_hijri

_DATE = re.compile(r"\d{1,4}([-/.؍])\d\d?\1\d{1,4}(?!\d|[-/.]\d(?!\d{0,3}[/.]\d))")
_DAY_AND_MONTH = re.compile(r"(\d\d?)/(\d\d?)(?![\d/])")
_TIME = re.compile(r"(\d\d?)([:.٫])(\d\d)(?::(\d\d))?(?!\d|[:.٫]\d)")
_PHONE = re.compile(r"\d{1,20}(?:(?:\) ?|[ -]\(?|\u00a0)\d{1,20}){0,15}(?!\d|[.,:/٫٬]\d)")
_OPENING = re.compile(r"\(?\+?$")
_THOUSANDS = re.compile(r"[1-9]\d{0,2}(?:[ \u00a0]\d{3})+")


def say_date(sentence: Sentence, start: int) -> Phrase | None:
    text = sentence.text
    if written := _DATE.match(text, start):
        date = written_date(written[0])
    elif written := _DAY_AND_MONTH.match(text, start):
        day, context = int(written[1]), sentence.context(*written.span())
        dated = (sentence.category or sentence.speaker.category(day, context)) == "date"
        date = calendar_date(None, int(written[2]), day) if dated else None
    if not written or not date or sentence.category == "phone":
        return None
    era, end = say_era(sentence, written.end())
    hijri = era == sentence.speaker.words["hijri"] if era else looks_hijri(date)
    form = sentence.form(sentence.context(start, end), "date")
    words = sentence.speaker.date(date._replace(hijri=hijri and date.day <= 30), form)
    return Phrase(f"{words} {era}".rstrip(), start, end, 0)


def say_era(sentence: Sentence, at: int) -> tuple[str, int]:
    """The word for the هـ or م after a year, and the offset after it."""
    era = ERA_AFTER.match(sentence.text, at)
    if era is None:
        return "", at
    return sentence.speaker.words["common_era" if era[1] in "مء" else "hijri"], era.end()


def say_time(sentence: Sentence, start: int) -> Phrase | None:
    written = _TIME.match(sentence.text, start)
    time = written and clock_time(int(written[1]), int(written[3]), int(written[4] or 0))
    if not written or not time:
        return None
    context = sentence.context(start, written.end())
    category = sentence.category or sentence.speaker.category(time.hour, context)
    if written[2] != ":" and category != "time":
        return None
    words, replaced = sentence.speaker.time(time, sentence.form(context, "time"), context)
    return Phrase(words, start, sentence.past(written.end(), replaced), 0)


def say_phone(sentence: Sentence, start: int) -> Phrase | None:
    written = _PHONE.match(sentence.text, start)
    opening = sentence.ending_at(_OPENING, start)
    if written is None or opening is None:
        return None
    groups, end = re.findall(r"\d+", written[0]), written.end()
    plus = "+" in opening[0]
    if sentence.category != "phone" and not _looks_like_phone(sentence, written, groups, plus):
        return None
    closed = written[0].count(")") - written[0].count("(")
    start = opening.start() if closed > 0 else start - plus
    end += closed < 0 and sentence.text[end : end + 1] == ")"
    words = "، ".join(map(sentence.speaker.digits, groups))
    return Phrase(f"{sentence.speaker.words['plus']} {words}" if plus else words, start, end)


def _looks_like_phone(
    sentence: Sentence, written: re.Match[str], groups: list[str], plus: bool
) -> bool:
    digits = sum(map(len, groups))
    if digits < 3:
        return False
    if groups[0][0] == "0" and len(groups[0]) > 1:
        return len(groups[0]) > 2 or digits >= 7
    if sentence.category is not None or sentence.ending_at(CURRENCY_BEFORE, written.start()):
        return False
    context = sentence.context(*written.span())
    if context.after[0].role in ("noun", "percent", "scale", "month"):
        return False
    if digits >= 7 and (plus or written[0].count("-") > 1 or ")" in written[0]):
        return True
    if digits < 7 and written[0].endswith("000"):  # a price beside the word for a phone
        return False
    uneven = len(groups) > 2 and len({len(group) for group in groups}) > 1
    if uneven and digits >= 9 and not _THOUSANDS.fullmatch(written[0]):
        return True
    return sentence.speaker.announces_phone(context, digits + 4 * (len(groups) > 1))
