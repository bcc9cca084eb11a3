"""Tagging a sentence by what it holds, so that the tags are true for any seed."""

import re
from fractions import Fraction

from arnum_tts.numerals.currencies import SIGNS
from arnum_tts.numerals.speaking.symbols import MEASURES
from arnum_tts.sets.generating.carrier import Carrier
from arnum_tts.sets.generating.figures import Figure

_AMOUNTS = ("count", "currency", "percentage", "decimal")
# The numbers whose Arabic name is a dual, or begins with one: مئتان, اثنا عشر, مئتا ألف.
_DUALS = (2, 12, 200, 2_000, 200_000, 2 * 10**6, 200 * 10**6, 2 * 10**9)
# The carriers give no Gregorian year as early as this.
_LAST_HIJRI_YEAR = 1500


def slices_of(figure: Figure, carrier: Carrier, category: str, language: str) -> tuple[str, ...]:
    expect, written = figure
    sign = carrier.written.format("").strip()
    size = abs(Fraction(expect)) if category in _AMOUNTS else Fraction(0)
    has_year = category == "year" or (category == "date" and "-" in expect)
    arabic, urdu = language == "ar", language == "ur"
    holds = {
        carrier.domain: True,
        "english_mix": re.search("[A-Za-z]", carrier.text),
        "decimal_separator": "." in written,
        "thousands_separator": "," in written,
        "leading_zero": re.search(r"(^|\.)0\d", written),
        "zero": expect == "0",
        "negative": expect.startswith("-"),
        "dual": arabic and size in _DUALS,
        "compound_hundreds": arabic and re.search(r"[3-9]\d\d(\d{3})*$", str(int(size))),
        "millions": arabic and 10**6 <= size < 10**9,
        "lakh": urdu and 10**5 <= size < 10**7,
        "crore": urdu and 10**7 <= size < 10**9,
        "billions": size >= 10**9,
        "subunits": category == "currency" and "." in expect,
        "currency_code": sign in SIGNS,
        "percent_sign": sign == "%",
        "unit_abbreviation": sign in MEASURES,
        "clock_24h": category == "time" and int(expect.partition(":")[0]) > 12,
        "slash_date": category == "date" and "/" in written,
        "hijri": has_year and int(expect[:4]) <= _LAST_HIJRI_YEAR,
        "ordinal_above_20": category == "ordinal" and int(expect) > 20,
    }
    return tuple(name for name, found in holds.items() if found)
