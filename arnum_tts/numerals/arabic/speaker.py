"""Saying amounts, times and dates in Modern Standard Arabic."""

from typing import ClassVar

from arnum_tts.numerals.arabic import agreement, categories, inflection, words
from arnum_tts.numerals.arabic.clock import half_of_day
from arnum_tts.numerals.arabic.nouns import ADJECTIVES, NOUNS, UNCLEAR_DUALS
from arnum_tts.numerals.speaking.speaker import Amount, Context, Form, Speaker
from arnum_tts.numerals.values import ClockTime, Date

_PARTS_OF_HOUR = {15: "الربع", 20: "الثلث", 30: "النصف"}
_ABBREVIATED_HALVES = {"ص": "صباحاً", "am": "صباحاً", "م": "مساءً", "pm": "مساءً"}


class ArabicSpeaker(Speaker):
    digit_words = tuple(words.UNITS["masculine"])
    words: ClassVar[dict[str, str]] = {
        "minus": words.MINUS,
        "plus": words.PLUS,
        "point": words.POINT,
        "dot": "نقطة",
        "ratio": words.TO,
        "percent": words.PERCENT,
        "to": f" {words.TO} ",
        "between_and": " و",
        "and_change": " و",
        "hijri": "للهجرة",
        "common_era": "للميلاد",
        "per_hour": "في الساعة",
        "celsius": "مئوية",
        "fahrenheit": "فهرنهايت",
    }

    def cardinal(self, number: int, form: Form) -> str:
        return inflection.cardinal(number, form)

    def ordinal(self, number: int, form: Form) -> str:
        return inflection.ordinal(number, form)

    def year(self, number: int, form: Form) -> str:
        return inflection.cardinal(number, Form(form.gender, form.case))

    def fraction(self, whole: int, above: int, below: int, form: Form) -> str:
        if not whole:
            return inflection.fraction(above, below, form)
        plain = Form(case=form.case)
        return f"{self.cardinal(whole, plain)} و{inflection.fraction(above, below, plain)}"

    def scaled(self, amount: Amount, form: Form) -> str:
        if not amount.decimals:
            return self.cardinal(amount.whole * amount.scale, form)
        scale = f" {words.SCALES[amount.scale][0]}" if amount.scale > 1 else ""
        return self.number(amount, form) + scale

    def counted(self, amount: Amount, noun: str, form: Form, adjective: str | None = None) -> str:
        counted, word = NOUNS[noun], ADJECTIVES.get(adjective or "", "")
        if not amount.decimals:
            return inflection.counted(amount.whole * amount.scale, counted, form.case, word)
        word += "ة" if word and counted.gender == "feminine" else ""
        return f"{self.scaled(amount, form)} {counted.singular} {word}".rstrip()

    def time(self, time: ClockTime, form: Form, context: Context) -> tuple[str, int]:
        following = context.after[0]
        if half_of_day(context.after, 0):
            said = clock(time._replace(hour=time.hour % 12 or 12), form.case, (15, 30))
            half = _ABBREVIATED_HALVES.get(following.key)
            return (f"{said} {half}", 1) if half else (said, 0)
        if time.hour:
            return clock(time, form.case, (15, 30)), 0
        night = "بعد منتصف الليل" if time.minute or time.second else "ليلاً"
        return f"{clock(time._replace(hour=12), form.case, (15, 30))} {night}", 0

    def date(self, date: Date, form: Form) -> str:
        month = (words.HIJRI_MONTHS if date.hijri else words.MONTHS)[date.month - 1]
        year = "" if date.year is None else f" عام {self.year(date.year, Form(case='genitive'))}"
        return f"{self.day(date.day, form, True)} {month}{year}"

    def day(self, day: int, form: Form, before_month: bool) -> str:
        return self.ordinal(day, Form(case=form.case)) + " من" * before_month

    def form(self, context: Context, category: str | None) -> Form:
        return agreement.form_of(context, category)

    def category(self, number: int, context: Context) -> str | None:
        return categories.category_of(number, context)

    def announces_phone(self, context: Context, digits: int) -> bool:
        return categories.announces_phone(context, digits)

    def with_written_noun(
        self, amount: Amount, form: Form, context: Context, written: list[str]
    ) -> tuple[str, int] | None:
        count = amount.whole * amount.scale
        phrase = None if amount.decimals else agreement.noun_to_inflect(count, context, written)
        if phrase is None:
            return None
        noun, adjective = phrase
        said = inflection.counted(count, noun, form.case, adjective)
        # Unvowelled, a dual may pass for a plural or another word: طالبين, ميلان.
        name = context.after[0].name
        if count == 2 and (name in UNCLEAR_DUALS or name not in NOUNS):
            said += " " + self.cardinal(2, Form(noun.gender, form.case))
        return said, 1 + bool(adjective)


def clock(time: ClockTime, case: str, parts: tuple[int, ...] = ()) -> str:
    """The hour as it is given; the minutes in `parts` are said as parts of an hour."""
    said = [hour_name(time.hour, case)]
    if time.minute in parts and not time.second:
        said.append(_PARTS_OF_HOUR[time.minute])
    elif time.minute or time.second:
        said.append(inflection.counted(time.minute, NOUNS["minute"], case))
    if time.second:
        said.append(inflection.counted(time.second, NOUNS["second"], case))
    return " و".join(said)


def clock_to(time: ClockTime, case: str) -> str:
    """On the 12-hour clock, with quarters and thirds before the hour as well as after."""
    hour = time.hour % 12 or 12
    if time.minute in (40, 45) and not time.second:
        return f"{hour_name(hour % 12 + 1, case)} إلا {_PARTS_OF_HOUR[60 - time.minute][2:]}اً"
    return clock(time._replace(hour=hour), case, tuple(_PARTS_OF_HOUR))


def hour_name(hour: int, case: str) -> str:
    return "الواحدة" if hour == 1 else inflection.ordinal(hour or 12, Form("feminine", case))


SPEAKER = ArabicSpeaker()
