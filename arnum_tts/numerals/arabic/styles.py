"""The ways in which Arabic voices say one value."""

from fractions import Fraction
from functools import partial

from arnum_tts.numerals.arabic import inflection, words
from arnum_tts.numerals.arabic.speaker import SPEAKER, clock, clock_to
from arnum_tts.numerals.speaking.speaker import Amount, Form
from arnum_tts.numerals.speaking.styles import SayAmount, Styles
from arnum_tts.numerals.values import ClockTime, Date

_NOMINATIVE, _OBLIQUE = Form(), Form(case="oblique")
_FORMS = {
    "nominative": _NOMINATIVE,
    "oblique": _OBLIQUE,
    "feminine_nominative": Form("feminine"),
    "feminine_oblique": Form("feminine", "oblique"),
}


def _number(form: Form) -> SayAmount:
    return partial(SPEAKER.number, form=form)


def _by_digit(amount: Amount, point: str) -> str:
    whole = SPEAKER.cardinal(amount.whole, _NOMINATIVE)
    return f"{whole} {point} {SPEAKER.digits(amount.decimals)}" if amount.decimals else whole


def _in_tenths(amount: Amount) -> str:
    if not 0 < len(amount.decimals) <= 3:
        return SPEAKER.number(amount, _NOMINATIVE)
    above, below = (
        SPEAKER.cardinal(n, _NOMINATIVE) for n in (int(amount.decimals), 10 ** len(amount.decimals))
    )
    whole = f"{SPEAKER.cardinal(amount.whole, _NOMINATIVE)} و" if amount.whole else ""
    return f"{whole}{above} من {below}"


def _in_quarters(amount: Amount) -> str:
    # ألف ونصف is 1500, so a half cannot follow a scale.
    if amount.decimals not in ("25", "5", "75") or (amount.whole and not amount.whole % 1000):
        return SPEAKER.number(amount, _OBLIQUE)
    part = Fraction(f"0.{amount.decimals}")
    return SPEAKER.fraction(amount.whole, part.numerator, part.denominator, _OBLIQUE)


def _in_pairs(year: int) -> str:
    century, rest = divmod(year, 100)
    if not 13 <= century <= 21 or rest < 10:
        return SPEAKER.cardinal(year, _OBLIQUE)
    return f"{SPEAKER.cardinal(century, _OBLIQUE)} {SPEAKER.cardinal(rest, _OBLIQUE)}"


def _as_figures(time: ClockTime, link: str) -> str:
    figures = [time.hour, time.minute, time.second][: 3 if time.second else 2 if time.minute else 1]
    return link.join(SPEAKER.cardinal(figure, _NOMINATIVE) for figure in figures)


def _date(date: Date, form: Form, months: list[str], ordinal: bool) -> str:
    month = (words.HIJRI_MONTHS if date.hijri else months)[date.month - 1]
    day = SPEAKER.day(date.day, form, True) if ordinal else SPEAKER.cardinal(date.day, form)
    return f"{day} {month} {SPEAKER.cardinal(date.year or 0, form)}"


def _date_in_figures(date: Date) -> str:
    return "، ".join(
        SPEAKER.cardinal(n or 0, _NOMINATIVE) for n in (date.day, date.month, date.year)
    )


STYLES = Styles(
    wholes={name: _number(form) for name, form in _FORMS.items()}
    | {"construct": _number(Form(case="oblique", construct=True)), "quarters": _in_quarters},
    decimals={
        "nominative": _number(_NOMINATIVE),
        "oblique": _number(_OBLIQUE),
        "digits": partial(_by_digit, point=words.POINT),
        "dot": partial(_by_digit, point=SPEAKER.words["dot"]),
        "tenths": _in_tenths,
        "quarters": _in_quarters,
    },
    years={name: partial(SPEAKER.year, form=form) for name, form in _FORMS.items()}
    | {"pairs": _in_pairs},
    ordinals={name: partial(SPEAKER.ordinal, form=form) for name, form in _FORMS.items()}
    | {
        "cardinal": partial(SPEAKER.cardinal, form=_NOMINATIVE),
        "cardinal_oblique": partial(SPEAKER.cardinal, form=_OBLIQUE),
    },
    fractions={
        "nominative": partial(inflection.fraction, form=_NOMINATIVE),
        "oblique": partial(inflection.fraction, form=_OBLIQUE),
        "over": partial(inflection.quotient, form=_NOMINATIVE),
    },
    times={
        "nominative": partial(clock, case="nominative"),
        "oblique": partial(clock, case="oblique"),
        "twelve_hour": lambda time: clock(time._replace(hour=time.hour % 12), "oblique"),
        "quarters": partial(clock_to, case="oblique"),
        "figures": partial(_as_figures, link=" "),
        "figures_with_and": partial(_as_figures, link=" و"),
    },
    days={
        "nominative": partial(SPEAKER.ordinal, form=_NOMINATIVE),
        "oblique": partial(SPEAKER.ordinal, form=_OBLIQUE),
        "cardinal": partial(SPEAKER.cardinal, form=_NOMINATIVE),
        "cardinal_oblique": partial(SPEAKER.cardinal, form=_OBLIQUE),
    },
    dates={
        "nominative": partial(SPEAKER.date, form=_NOMINATIVE),
        "oblique": partial(SPEAKER.date, form=_OBLIQUE),
        "cardinal": partial(_date, form=_NOMINATIVE, months=words.MONTHS, ordinal=False),
        "cardinal_oblique": partial(_date, form=_OBLIQUE, months=words.MONTHS, ordinal=False),
        "levantine": partial(_date, form=_OBLIQUE, months=words.LEVANTINE_MONTHS, ordinal=True),
        "figures": _date_in_figures,
    },
    ranges={name: (_number(form), _number(form)) for name, form in _FORMS.items()},
)
