"""Which numerals a corpus can teach."""

from collections.abc import Iterator

from pydantic import BaseModel

from arnum_tts.corpus.amounts import Amount
from arnum_tts.corpus.verdicts import Verdict
from arnum_tts.numerals import CATEGORIES, Numeral, find_numbers
from arnum_tts.numerals.digits import NATIVE, WESTERN
from arnum_tts.numerals.languages import grammar_of, speaker_of
from arnum_tts.numerals.speaking.sentence import Sentence
from arnum_tts.scoring.alignment import MAX_SENTENCE_LENGTH
from arnum_tts.sets.item import FORMS
from arnum_tts.sets.reading import form_of

_CATEGORY_OF_KIND = {"money": "currency", "digits": "phone"}
_SHORTEST_PHONE = 5


class Coverage(BaseModel):
    """For one language. A clip counts once under each heading that its text has."""

    by_form: dict[str, Amount]
    by_digit: dict[str, Amount]
    by_category: dict[str, Amount]

    @classmethod
    def empty(cls, language: str) -> "Coverage":
        return cls(
            by_form={form: Amount() for form in FORMS},
            by_digit={digit: Amount() for digit in WESTERN + NATIVE[language]},
            by_category={category: Amount() for category in CATEGORIES},
        )

    def add(self, verdict: Verdict) -> None:
        text, language = verdict.text[:MAX_SENTENCE_LENGTH], verdict.language
        numerals = list(_likeliest(find_numbers(text, language)))
        for table, names in (
            (self.by_form, {form_of(text, (n.start, n.end)) for n in numerals}),
            (self.by_digit, set(filter(str.isdecimal, text))),
            (self.by_category, {_category(n, text, language) for n in numerals}),
        ):
            for name in sorted(names):
                table.setdefault(name, Amount()).add(verdict)

    def warnings(self, language: str) -> Iterator[str]:
        lesson = "so a model trained on this cannot learn to read"
        for digits in NATIVE[language], WESTERN:
            for which, gaps in _gaps({digit: self.by_digit[digit] for digit in digits}):
                named = f"{digits[0]} to {digits[-1]}" if gaps == list(digits) else _listed(gaps)
                yield f"{which} contains {named}, {lesson} {'them' if gaps[1:] else 'it'}"
        for which, _ in _gaps({"spelled": self.by_form["spelled"]}):
            yield f"{which} contains a number in words"
        for which, gaps in _gaps(self.by_category):
            yield f"{which} contains a number of the category {_listed(gaps)}"


def _gaps(amounts: dict[str, Amount]) -> Iterator[tuple[str, list[str]]]:
    """What the corpus lacks, and then what only the rejections took from it."""
    if absent := [name for name, amount in amounts.items() if not amount.clips]:
        yield "no clip", absent
    if lost := [name for name, amount in amounts.items() if amount.clips and not amount.kept_clips]:
        yield "no kept clip", lost


def _listed(names: list[str]) -> str:
    return " or ".join(filter(None, (", ".join(names[:-1]), names[-1])))


def _likeliest(numerals: list[Numeral]) -> Iterator[Numeral]:
    """One reading for each place: the longest, and of those the most particular."""
    end = 0
    for numeral in sorted(numerals, key=lambda n: (n.start, -n.end, _vagueness(n))):
        is_list = numeral.kind == "digits" and len(str(numeral)) < _SHORTEST_PHONE and numeral.parts
        if numeral.start >= end and not is_list:
            end = numeral.end
            yield numeral


def _vagueness(numeral: Numeral) -> int:
    if numeral.kind == "quantity":
        return 2 if numeral.parts else 0
    return {"range": -1, "date": -1, "digits": 1}.get(numeral.kind, 0)


def _category(numeral: Numeral, text: str, language: str) -> str:
    if numeral.unit == "%":
        return "percentage"
    if numeral.kind != "quantity":
        return _CATEGORY_OF_KIND.get(numeral.kind, numeral.kind)
    if not isinstance(numeral.value, int):
        return "decimal"
    speaker = speaker_of(language)
    sentence = Sentence(text, speaker, grammar_of(language).lexicon, None, None, None)
    return speaker.category(numeral.value, sentence.context(numeral.start, numeral.end)) or "count"
