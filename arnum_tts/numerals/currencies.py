"""Currencies: their signs, their codes and their subunits."""

from typing import NamedTuple


class Currency(NamedTuple):
    """Names are keys into each language's table of nouns."""

    name: str
    subunit: str
    subunits: int = 100
    country: str | None = None


CODES = {
    "AED": Currency("dirham", "fils", country="emirati"),
    "BHD": Currency("dinar", "fils", 1000, "bahraini"),
    "DZD": Currency("dinar", "centime", country="algerian"),
    "EGP": Currency("pound", "qirsh", country="egyptian"),
    "EUR": Currency("euro", "cent"),
    "GBP": Currency("pound", "penny", country="sterling"),
    "INR": Currency("rupee", "paisa", country="indian"),
    "IQD": Currency("dinar", "fils", 1000, "iraqi"),
    "JOD": Currency("dinar", "fils", 1000, "jordanian"),
    "KWD": Currency("dinar", "fils", 1000, "kuwaiti"),
    "LBP": Currency("lira", "qirsh", country="lebanese"),
    "LYD": Currency("dinar", "dirham", 1000, "libyan"),
    "MAD": Currency("dirham", "centime", country="moroccan"),
    "OMR": Currency("riyal", "baisa", 1000, "omani"),
    "PKR": Currency("rupee", "paisa", country="pakistani"),
    "QAR": Currency("riyal", "dirham", country="qatari"),
    "SAR": Currency("riyal", "halala", country="saudi"),
    "SYP": Currency("lira", "qirsh", country="syrian"),
    "TND": Currency("dinar", "millime", 1000, "tunisian"),
    "TRY": Currency("lira", "qirsh", country="turkish"),
    "USD": Currency("dollar", "cent", country="american"),
    "YER": Currency("riyal", "fils", country="yemeni"),
}
_RUPEE = Currency("rupee", "paisa")
SIGNS = {
    "$": Currency("dollar", "cent"),
    "US$": CODES["USD"],
    "€": CODES["EUR"],
    "£": CODES["GBP"],
    "₹": _RUPEE,
    "₨": _RUPEE,
    "Rs": _RUPEE,
    "Rs.": _RUPEE,
    "﷼": Currency("riyal", "halala"),
    "SR": CODES["SAR"],
    "KD": CODES["KWD"],
    "د.إ": CODES["AED"],
    "د.ب": CODES["BHD"],
    "د.ت": CODES["TND"],
    "د.ع": CODES["IQD"],
    "د.ك": CODES["KWD"],
    "د.أ": CODES["JOD"],
    "ج.م": CODES["EGP"],
    "ر.س": CODES["SAR"],
    "ر.ع": CODES["OMR"],
    "ر.ق": CODES["QAR"],
    "ل.ل": CODES["LBP"],
    **CODES,
}

# How many of a subunit make a unit, by (unit, subunit).
SUBUNITS = {(currency.name, currency.subunit): currency.subunits for currency in CODES.values()}
SUBUNITS |= {("dinar", "qirsh"): 100, ("riyal", "qirsh"): 100, ("pound", "millime"): 1000}
SUBUNITS |= {("shekel", "agora"): 100, ("euro", "centime"): 100, ("riyal", "paisa"): 1000}
SUBUNITS |= {("franc", "centime"): 100, ("rouble", "kopeck"): 100}
# What a currency's name means with no country. The pound is left out: its subunit depends on one.
USUAL = {
    CODES[code].name: CODES[code]._replace(country=None)
    for code in ("AED", "EUR", "KWD", "PKR", "SAR", "USD")
}
