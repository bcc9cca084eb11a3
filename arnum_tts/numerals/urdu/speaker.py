"""Saying amounts, times and dates in Urdu."""

from typing import ClassVar

from arnum_tts.numerals.speaking.speaker import LARGEST_CARDINAL, Amount, Context, Form, Speaker
from arnum_tts.numerals.spelling import fold_spelling, folded_words
from arnum_tts.numerals.urdu import nouns, words
from arnum_tts.numerals.values import ClockTime, Date

_POSTPOSITIONS = folded_words("پر میں سے کو کا کی کے نے تک", "ur")
_FEMININE = folded_words(
    "بار مرتبہ دفعہ منزل جماعت کلاس پوزیشن سالگرہ قسط تاریخ وکٹ قطار جگہ", "ur"
)
_PHONES = folded_words("فون موبائل رابطہ کال ہیلپ لائن ایپ فیکس کوڈ پن ہندسے پاسورڈ otp pin", "ur")
_NOUNS = {name: forms.split()[:2] for name, forms in (nouns.CURRENCIES | nouns.MEASURES).items()}
_ENGLISH_HALVES = {"am": "اے ایم", "pm": "پی ایم"}


class UrduSpeaker(Speaker):
    digit_words = tuple(spellings[0] for spellings in words.NUMBERS[:10])
    words: ClassVar[dict[str, str]] = {
        "minus": words.MINUS,
        "plus": words.PLUS,
        "point": words.POINT,
        "dot": "ڈاٹ",
        "ratio": "نسبت",
        "percent": words.PERCENT,
        "to": f" {words.TO} ",
        "between_and": " اور ",
        "and_change": " ",
        "hijri": "ہجری",
        "common_era": "عیسوی",
        "per_hour": "فی گھنٹہ",
        "celsius": "سینٹی گریڈ",
        "fahrenheit": "فارن ہائیٹ",
    }

    def cardinal(self, number: int, form: Form) -> str:
        if number >= LARGEST_CARDINAL:
            return self.digits(str(number))
        pieces = []
        for scale, names in words.SCALES.items():
            count, number = divmod(number, scale)
            if count:
                pieces.append(f"{self.cardinal(count, form)} {names[0]}")
        return " ".join([*pieces, words.NUMBERS[number][0]] if number or not pieces else pieces)

    def decimals(self, digits: str, form: Form) -> str:
        return self.digits(digits)

    def ordinal(self, number: int, form: Form) -> str:
        shape = 1 if form.gender == "feminine" else 0 if form.case == "nominative" else 2
        if number in words.ORDINALS:
            return words.ORDINALS[number][shape]
        cardinal = self.cardinal(number, form)
        if number % 100 == 9:
            cardinal = cardinal.removesuffix("و")
        # ے cannot be joined to what follows it.
        space = " " if cardinal.endswith("ے") else ""
        return cardinal + space + ("ویں" if shape else "واں") if number else cardinal

    def year(self, number: int, form: Form) -> str:
        century, rest = divmod(number, 100)
        if not 11 <= century <= 19:
            return self.cardinal(number, form)
        said = f"{self.cardinal(century, form)} {words.SCALES[100][0]}"
        return f"{said} {self.cardinal(rest, form)}" if rest else said

    def fraction(self, whole: int, above: int, below: int, form: Form) -> str:
        if whole and (said := self.in_quarters(4 * whole + 4 * above / below)):
            return said
        if whole:
            return f"{self.cardinal(whole, form)} صحیح {self.quotient(above, below)}"
        if below not in words.PARTS or not 0 < above < below:
            return self.quotient(above, below)
        part = words.PARTS[below].split()[0]
        return part if below == 2 else f"{self.cardinal(above, form)} {part}"

    def quotient(self, above: int, below: int) -> str:
        return f"{self.cardinal(above, Form())} {words.OVER} {self.cardinal(below, Form())}"

    def in_quarters(self, quarters: float) -> str | None:
        """سوا دو, ڈھائی, پونے تین; None when the count of quarters has no such name."""
        whole, rest = divmod(quarters, 4)
        if rest not in (1, 2, 3) or not 3 <= quarters < 396:
            return None
        if quarters in (6, 10):
            return (words.ONE_AND_A_HALF if quarters == 6 else words.TWO_AND_A_HALF)[0]
        modifier = (words.PLUS_QUARTER, words.PLUS_HALF, words.LESS_QUARTER)[int(rest) - 1][0]
        return f"{modifier} {self.cardinal(int(whole) + (rest == 3), Form())}"

    def scaled(self, amount: Amount, form: Form) -> str:
        if amount.scale not in words.SCALES:
            return self.number(_multiplied(amount), form)
        return f"{self.number(amount, form)} {words.SCALES[amount.scale][0]}"

    def counted(self, amount: Amount, noun: str, form: Form, adjective: str | None = None) -> str:
        name = _NOUNS[noun][amount != Amount(1)]
        return " ".join(
            filter(None, (self.scaled(amount, form), nouns.ADJECTIVES.get(adjective or ""), name))
        )

    def time(self, time: ClockTime, form: Form, context: Context) -> tuple[str, int]:
        before, after, _ = context
        struck = after[0].role == "hour"
        following = after[struck]
        named = any(token.role == "half" for token in (*before[:2], following))
        hour = time.hour % 12 or 12 if named or not time.hour else time.hour
        said = self.clock(time._replace(hour=hour))
        if not said.endswith(("منٹ", "سیکنڈ")):
            said += "" if following.key == "پر" and time.minute else " بجے"
        elif struck and following.key not in _POSTPOSITIONS and following.role != "dash":
            said += " پر"
        if following.key in _ENGLISH_HALVES:
            return f"{said} {_ENGLISH_HALVES[following.key]}", struck + 1
        return said if time.hour or named else f"رات {said}", int(struck)

    def clock(self, time: ClockTime, quarters: bool = True) -> str:
        """The time without the بجے that follows a whole, half or quarter hour."""
        hour = self.cardinal(time.hour, Form())
        if not (time.minute or time.second):
            return hour
        if quarters and not time.second and 0 < time.hour <= 12:
            count = 3 if time[:2] == (12, 45) else 4 * time.hour + time.minute / 15
            if said := self.in_quarters(count):
                return said
        said = f"{hour} بج کر {self.cardinal(time.minute, Form())} منٹ"
        return f"{said} {self.cardinal(time.second, Form())} سیکنڈ" if time.second else said

    def date(self, date: Date, form: Form) -> str:
        month = (words.HIJRI_MONTHS if date.hijri else words.MONTHS)[date.month - 1].split("/")[0]
        year = "" if date.year is None else f" {self.year(date.year, form)}"
        return f"{self.day(date.day, form, True)} {month}{year}"

    def day(self, day: int, form: Form, before_month: bool) -> str:
        return words.FIRST_OF_MONTH if day == 1 else self.cardinal(day, form)

    def form(self, context: Context, category: str | None) -> Form:
        noun, following = context.after[:2]
        feminine = noun.key in _FEMININE or noun.key.endswith("ی")
        oblique = following.key in _POSTPOSITIONS or noun.key in _POSTPOSITIONS
        return Form("feminine" if feminine else "masculine", "oblique" if oblique else "nominative")

    def category(self, number: int, context: Context) -> str | None:
        following = context.after[0]
        if following.role == "month":
            return "date"
        if (
            following.role == "hour" and following.key == "بجے"
        ) or following.key in _ENGLISH_HALVES:
            return "time"
        if following.role in ("noun", "scale", "percent") or not 1100 <= number < 2200:
            return None
        era = following.key in ("ی", "ھ", "ہ", "عیسوی", "ہجری")
        dated = any("year" in token.tags or token.role == "month" for token in context.before[:2])
        return "year" if era or dated or following.key in _POSTPOSITIONS else None

    def announces_phone(self, context: Context, digits: int) -> bool:
        near = [token.key for token in (*context.before[:3], *context.after[:2])]
        called = any(key in _PHONES for key in near) or near[:3] == ["پی", "ٹی", "او"]
        # لائن میں 200 بندے counts what is in the line.
        counts = "قیمت" in near or (near[0] == fold_spelling("میں", "ur") and digits < 7)
        labelled = (digits >= 7 and "نمبر" in near) or (digits >= 5 and near[0] == "نمبر")
        return (called and not counts) or labelled


def _multiplied(amount: Amount) -> Amount:
    """A million has no Urdu name, so 2.5M is said as 25 lakh."""
    zeros = len(str(amount.scale)) - 1
    moved, left = amount.decimals[:zeros].ljust(zeros, "0"), amount.decimals[zeros:]
    return Amount(int(f"{amount.whole}{moved}"), left)


SPEAKER = UrduSpeaker()
