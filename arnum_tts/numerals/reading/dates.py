"""Dates with the month named."""

from arnum_tts.numerals.reading.cardinals import cardinal
from arnum_tts.numerals.reading.grammar import Grammar, Parsed
from arnum_tts.numerals.reading.sequences import year_in_pairs
from arnum_tts.numerals.reading.tokens import Tokens
from arnum_tts.numerals.values import Numeral, calendar_date

_YEARS = range(100, 10_000)
_HIJRI_YEARS = range(1300, 1600)


def day_first(tokens: Tokens, start: int, day: Parsed, grammar: Grammar) -> list[Numeral]:
    """الثامن والعشرين من شهر أغسطس عام 2026, 28 اگست 2026."""
    value, at = day
    if type(value) is not int or not 1 <= value <= 31:
        return []
    at += "suffix" in tokens[at].tags
    at += tokens[at].role in ("of", "dash", "over", "particle")
    announced = "month" in tokens[at].tags
    month = grammar.month(tokens, at + announced)
    if month is None and (announced or tokens[day[1]].role == "over"):
        # الشهر الثامن, or 28/8/2026 read with its strokes.
        number = grammar.below_hundred(tokens, at + announced)
        if number and (announced or tokens[number[1]].role == "over"):
            month = int(number[0]), False, number[1]
    if month is None:
        return []
    year = _year(tokens, month[2], grammar)
    # صفر is a month only where it cannot be a digit.
    bare_zero = tokens[at].role == "number" and at == day[1] and "ordinal" not in tokens[start].tags
    if bare_zero and not (year and year.value in _HIJRI_YEARS):
        return []
    return _date(Numeral(value, "ordinal", start, day[1]), month, year, start)


def month_first(tokens: Tokens, start: int, grammar: Grammar) -> list[Numeral]:
    """أغسطس 28، 2026. Without a year, a number after a month need not be its day."""
    month = grammar.month(tokens, start)
    day = grammar.below_hundred(tokens, month[2]) if month else None
    if not month or not day or type(day[0]) is not int:
        return []
    year = _year(tokens, day[1] + ("suffix" in tokens[day[1]].tags), grammar)
    return _date(Numeral(day[0], "ordinal", month[2], day[1]), month, year, start) if year else []


def _date(
    day: Numeral, month: tuple[int, bool, int], year: Numeral | None, start: int
) -> list[Numeral]:
    number = year.value if year else None
    assert isinstance(day.value, int) and isinstance(number, int | None)
    date = calendar_date(number, month[0], day.value, month[1])
    if date is None:
        return []
    if year:
        return [Numeral(date, "date", start, year.end, None, (day, year))]
    return [Numeral(date, "date", start, month[2], None, (day,))]


def _year(tokens: Tokens, at: int, grammar: Grammar) -> Numeral | None:
    at += tokens[at].role in ("comma", "dash", "over")
    at += tokens[at].role in ("of", "particle") or "per" in tokens[at].tags
    announced = "year" in tokens[at].tags
    at += announced
    year = year_in_pairs(tokens, at, grammar) or cardinal(tokens, at, grammar)
    if not year or type(year[0]) is not int or year[0] not in _YEARS:
        return None
    # In "28 August, 500 guests came", 500 is no year.
    following = tokens[year[1]]
    counted = following.role in ("noun", "percent") and "year" not in following.tags
    if not announced and (year[0] < 1000 or counted):
        return None
    return Numeral(year[0], "quantity", at, year[1])
