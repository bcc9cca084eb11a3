"""Signs and abbreviations that stand next to a number."""

import re

from arnum_tts.numerals.currencies import SIGNS
from arnum_tts.numerals.spelling import LETTER


def _spread(table: dict[str, str]) -> dict[str, str]:
    return {sign: meaning for meaning, signs in table.items() for sign in signs.split()}


# A noun, its adjective after "/", and after "+" the name of the words that follow it.
MEASURES = _spread(
    {
        "kilometre+per_hour": "km/h kph كم/س كم/ساعة كم/سا",
        "kilometre/square": "km² km2 كم² كم2 كم٢",
        "metre/square": "m² m2 م² م2 م٢",
        "degree+celsius": "°C ℃ °م °س",
        "degree+fahrenheit": "°F ℉",
        "degree": "°",
        "kilometre": "km KM Km كم كلم",
        "metre": "m م",
        "centimetre": "cm سم",
        "millimetre": "mm ملم مم",
        "kilogram": "kg KG Kg كغ كجم كغم كلغ",
        "gram": "g غ جم غم",
        "milligram": "mg ملغ مجم ملجم",
        "litre": "L l",
        "millilitre": "ml mL مل",
        "gigabyte": "GB",
        "megabyte": "MB",
        "kilowatt": "kW",
    }
)
SCALES = {"k": 10**3, "K": 10**3, "M": 10**6, "bn": 10**9, "B": 10**9}


def _any_of(signs: list[str]) -> str:
    return "|".join(map(re.escape, sorted(signs, key=len, reverse=True)))


_GAP = "[ \u00a0\u202f\u200e\u200f\u061c]{0,3}"
_ENDS = rf"(?!(?<={LETTER}){LETTER}|\d)"
PERCENT_AFTER = re.compile(f"{_GAP}[%٪％]")
PERCENT_BEFORE = re.compile("[%٪％]$")
CURRENCY_AFTER = re.compile(rf"{_GAP}({_any_of(list(SIGNS))}){_ENDS}(?!{_GAP}\d)")
CURRENCY_BEFORE = re.compile(rf"(?<![A-Za-z])({_any_of(list(SIGNS))}){_GAP}$")
MEASURE_AFTER = re.compile(rf"{_GAP}({_any_of(list(MEASURES))}){_ENDS}")
SCALE_AFTER = re.compile(rf"({_any_of(list(SCALES))}){_ENDS}")
SIGN_BEFORE = re.compile(
    r"((?:(?<![^\s(\[:=،,«\"\u200e\u200f\u061c])|(?<=\bو))[-–+]|−)[\u200e\u200f\u061c]?$"
)
ORDINAL_AFTER = re.compile(rf"(?:st|nd|rd|th| ?(واں|ویں)){_ENDS}")
ERA_AFTER = re.compile(rf" ?(هـ|ه|ھ|ہ|م|ء){_ENDS}")
ARTICLE_BEFORE = re.compile(r"(?<!\w)[وف]?(?:[بك]?ال|لل)(ـ* ?)$")
PARTICLE_BEFORE = re.compile(r"(?<!\w)(?:[وف]?[بلك]|و)(ـ+ ?|)$")
# The second end of a range.
OTHER_END = re.compile(r" ?(?:[-–—]|إلى|الى|أو|و|حتى|سے|تا) ?\d[\d.,]{0,20}")
