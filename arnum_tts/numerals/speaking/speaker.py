"""What a language supplies for saying numbers."""

from abc import ABC, abstractmethod
from typing import ClassVar, NamedTuple

from arnum_tts.numerals.currencies import Currency
from arnum_tts.numerals.reading.tokens import Tokens
from arnum_tts.numerals.values import ClockTime, Date

GENDERS = ("masculine", "feminine")
CASES = ("nominative", "accusative", "genitive", "oblique")
# From here on a number is said digit by digit.
LARGEST_CARDINAL = 10**18


class Form(NamedTuple):
    """`construct` is true directly before the counted noun: مئتا درهم, not مئتان درهم."""

    gender: str = "masculine"
    case: str = "nominative"
    construct: bool = False


class Amount(NamedTuple):
    """A size as written: its decimals keep their zeros. `scale` is a scale written after it."""

    whole: int
    decimals: str = ""
    scale: int = 1


class Context(NamedTuple):
    """The tokens before a numeral, nearest first, and those after it. Both are padded.

    `written` has the words before it, nearest first and unfolded.
    """

    before: Tokens
    after: Tokens
    written: list[str]


class Speaker(ABC):
    digit_words: ClassVar[tuple[str, ...]]
    # Connecting words by name, such as minus, point and to.
    words: ClassVar[dict[str, str]]

    def digits(self, digits: str) -> str:
        return " ".join([self.digit_words[int(digit)] for digit in digits])

    def decimals(self, digits: str, form: Form) -> str:
        """One or two decimals are said as a number; more, or a leading zero, digit by digit."""
        if len(digits) == 1 and form.case != "nominative":
            return self.cardinal(int(digits), Form(case="oblique"))
        if len(digits) == 2 and digits[0] != "0":
            return self.cardinal(int(digits), Form(case=form.case))
        return self.digits(digits)

    def number(self, amount: Amount, form: Form) -> str:
        if not amount.decimals:
            return self.cardinal(amount.whole, form)
        whole = self.cardinal(amount.whole, Form(case=form.case))
        return f"{whole} {self.words['point']} {self.decimals(amount.decimals, form)}"

    @abstractmethod
    def cardinal(self, number: int, form: Form) -> str: ...

    @abstractmethod
    def ordinal(self, number: int, form: Form) -> str: ...

    @abstractmethod
    def year(self, number: int, form: Form) -> str: ...

    @abstractmethod
    def fraction(self, whole: int, above: int, below: int, form: Form) -> str: ...

    @abstractmethod
    def scaled(self, amount: Amount, form: Form) -> str:
        """The amount with its scale."""

    @abstractmethod
    def counted(self, amount: Amount, noun: str, form: Form, adjective: str | None = None) -> str:
        """The amount and its noun, in agreement. Both words are keys of the noun tables."""

    def money(self, amount: Amount, currency: Currency, form: Form) -> str:
        places = len(str(currency.subunits)) - 1
        if not amount.decimals or amount.scale > 1 or len(amount.decimals) > places:
            return self.counted(amount, currency.name, form, currency.country)
        units = self.counted(Amount(amount.whole), currency.name, form, currency.country)
        change = int(amount.decimals.ljust(places, "0"))
        if not change:
            return units
        if not amount.whole and (currency.subunit == "dirham" or currency.country):
            return self.counted(amount, currency.name, form, currency.country)
        subunits = self.counted(Amount(change), currency.subunit, form)
        return units + self.words["and_change"] + subunits if amount.whole else subunits

    @abstractmethod
    def time(self, time: ClockTime, form: Form, context: Context) -> tuple[str, int]:
        """The words, and how many of the tokens that follow they replace."""

    @abstractmethod
    def date(self, date: Date, form: Form) -> str: ...

    @abstractmethod
    def day(self, day: int, form: Form, before_month: bool) -> str: ...

    @abstractmethod
    def form(self, context: Context, category: str | None) -> Form:
        """The gender and case that the words around a numeral call for."""

    @abstractmethod
    def category(self, number: int, context: Context) -> str | None:
        """`year`, `ordinal`, `time` or `date`, when the words around a whole number say so."""

    @abstractmethod
    def announces_phone(self, context: Context, digits: int) -> bool: ...

    def with_written_noun(
        self, amount: Amount, form: Form, context: Context, written: list[str]
    ) -> tuple[str, int] | None:
        """The amount with the words `written` after it, and how many, if they have to change."""
        return None
