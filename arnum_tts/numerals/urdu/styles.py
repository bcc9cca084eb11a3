"""The ways in which Urdu voices say one value."""

from fractions import Fraction
from functools import partial

from arnum_tts.numerals.english.speaker import in_urdu_letters
from arnum_tts.numerals.speaking.speaker import Amount, Form
from arnum_tts.numerals.speaking.styles import Styles
from arnum_tts.numerals.urdu import words
from arnum_tts.numerals.urdu.speaker import SPEAKER
from arnum_tts.numerals.values import ClockTime, Date, decimal_value

_FORM = Form()
_plain = partial(SPEAKER.number, form=_FORM)
_cardinal = partial(SPEAKER.cardinal, form=_FORM)


def _in_quarters(amount: Amount) -> str:
    """ڈھائی سو, سوا لاکھ, ساڑھے تین."""
    value = decimal_value(amount.whole, amount.decimals or "0")
    scale = next((scale for scale in words.SCALES if value >= scale), 1)
    quarters = Fraction(4 * value) / scale
    said = SPEAKER.in_quarters(int(quarters)) if quarters.denominator == 1 else None
    if said is None:
        return _plain(amount)
    return f"{said} {words.SCALES[scale][0]}".replace("سوا ایک", "سوا") if scale > 1 else said


def _in_hundreds(amount: Amount) -> str:
    return _plain(amount) if amount.decimals else SPEAKER.year(amount.whole, _FORM)


def _in_english(amount: Amount) -> str:
    decimals = "".join(f" {in_urdu_letters(int(digit))}" for digit in amount.decimals)
    return in_urdu_letters(amount.whole) + (f" پوائنٹ{decimals}" if decimals else "")


def _decimals_as_number(amount: Amount, point: str) -> str:
    if not amount.decimals:
        return _plain(amount)
    short = len(amount.decimals) == 2 and amount.decimals[0] != "0"
    decimals = _cardinal(int(amount.decimals)) if short else SPEAKER.digits(amount.decimals)
    return f"{_cardinal(amount.whole)} {point} {decimals}"


def _as_figures(time: ClockTime) -> str:
    if time.second or not time.minute:
        return SPEAKER.clock(time)
    return f"{_cardinal(time.hour)} {'صفر ' * (time.minute < 10)}{_cardinal(time.minute)}"


def _twelve_hour(time: ClockTime, quarters: bool) -> str:
    return SPEAKER.clock(time._replace(hour=time.hour % 12 or 12), quarters)


def _date_in_thousands(date: Date) -> str:
    day_and_month = SPEAKER.date(date._replace(year=None), _FORM).split(" ", 1)[1]
    return f"{_cardinal(date.day)} {day_and_month} {_cardinal(date.year or 0)}"


def _date_in_figures(date: Date) -> str:
    return "، ".join(_cardinal(figure or 0) for figure in (date.day, date.month, date.year))


STYLES = Styles(
    wholes={
        "plain": _plain,
        "quarters": _in_quarters,
        "hundreds": _in_hundreds,
        "english": _in_english,
    },
    decimals={
        "plain": _plain,
        "number": partial(_decimals_as_number, point=words.POINT),
        "point": partial(_decimals_as_number, point="پوائنٹ"),
        "quarters": _in_quarters,
        "english": _in_english,
    },
    years={
        "hundreds": partial(SPEAKER.year, form=_FORM),
        "thousands": _cardinal,
        "english": in_urdu_letters,
    },
    ordinals={
        "masculine": partial(SPEAKER.ordinal, form=_FORM),
        "feminine": partial(SPEAKER.ordinal, form=Form("feminine")),
        "oblique": partial(SPEAKER.ordinal, form=Form(case="oblique")),
        "cardinal": _cardinal,
    },
    fractions={"named": partial(SPEAKER.fraction, 0, form=_FORM), "over": SPEAKER.quotient},
    times={
        "minutes": partial(SPEAKER.clock, quarters=False),
        "twelve_hour": partial(_twelve_hour, quarters=False),
        "quarters": partial(_twelve_hour, quarters=True),
        "figures": _as_figures,
    },
    days={"plain": partial(SPEAKER.day, form=_FORM, before_month=True), "cardinal": _cardinal},
    dates={
        "plain": partial(SPEAKER.date, form=_FORM),
        "thousands": _date_in_thousands,
        "figures": _date_in_figures,
    },
    ranges={"plain": (_plain, _plain), "english": (_in_english, _in_english)},
)
