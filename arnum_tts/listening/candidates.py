"""The sentences that the cross-check weighs against each other."""

import re
from contextlib import suppress

from arnum_tts.errors import InputError
from arnum_tts.listening.requests import Question
from arnum_tts.numerals import near_misses, parse_expect, verbalize, wordings
from arnum_tts.scoring.verdict import judge, locate_numeral

NOTHING = "nothing"
# The wording that takes in its neighbours, such as a price read with its subunit.
_IN_CONTEXT = "in_context"
_MARKS = re.compile("[\u0640\u064b-\u0652\u0670]")


class Candidates:
    """Whole sentences in words, as a voice would say them and without vowel marks."""

    def __init__(self, question: Question, span: tuple[int, int], language: str) -> None:
        self._question, self._language = question, language
        text = question.text
        self._written = text[: span[0]], text[span[1] :]
        # Signs and abbreviations beside the numeral are spoken as words too.
        spoken = verbalize(text, language)
        place = spoken != text and locate_numeral(
            spoken, question.expect, language, question.category
        )
        self._around = (spoken[: place[0]], spoken[place[1] :]) if place else self._written
        self.without_number = _plain(" ".join(self._around))
        # Each distinct right sentence, with the name of its wording.
        self.expected = self._wordings(question.expect)

    def rivals(self, style: str) -> dict[str, str]:
        """Near misses in one wording, each with the value that it says."""
        sentences: dict[str, str] = {}
        for value in [
            *near_misses(self._question.expect, self._question.category),
            *self._longer(),
        ]:
            with suppress(InputError):
                sentences.setdefault(self._sentence(value, style), value)
        return {s: value for s, value in sentences.items() if s not in self.expected}

    def heard(self, transcript: str) -> dict[str, str]:
        """The wordings of another number that the open transcript has in the numeral's place."""
        text, span, expect, category = self._question
        verdict = judge(expect, transcript, self._language, category, text, span)
        if verdict.outcome == "wrong" and (value := verdict.heard_as):
            with suppress(InputError):
                return {s: value for s in self._wordings(value) if s not in self.expected}
        return {}

    def _longer(self) -> list[str]:
        """Numbers whose words hold all of this one's, and so would otherwise pass for it."""
        expect = self._question.expect
        if not re.fullmatch(r"[1-9]\d{0,5}", expect) or self._question.category == "phone":
            return []
        digits = range(1, 10) if len(expect) < 3 else ()
        grown = [number for d in digits for number in (f"{d}{expect}", f"{expect}{d}")]
        return [*grown, f"1{expect}", f"{expect}00", f"{expect}000"]

    def _wordings(self, value: str) -> dict[str, str]:
        sentences: dict[str, str] = {}
        for style in [*wordings(value, self._language, self._category(value)), _IN_CONTEXT]:
            sentences.setdefault(self._sentence(value, style), style)
        return sentences

    def _sentence(self, value: str, style: str) -> str:
        category = self._category(value)
        if style == _IN_CONTEXT:
            return _plain(verbalize(value.join(self._written), self._language, category=category))
        styles = wordings(value, self._language, category)
        return _plain((styles.get(style) or next(iter(styles.values()))).join(self._around))

    def _category(self, value: str) -> str:
        """The question's own, unless the value is of another shape, as 40 is for a date."""
        try:
            return parse_expect(value, self._question.category).category
        except InputError:
            return parse_expect(value).category


def _plain(sentence: str) -> str:
    return " ".join(_MARKS.sub("", sentence).split())
