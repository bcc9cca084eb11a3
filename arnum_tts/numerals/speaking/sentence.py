"""A text that is being spelt out, and what can be told about a place in it."""

import re
from dataclasses import dataclass
from typing import NamedTuple

from arnum_tts.numerals.reading.lexicon import Lexicon
from arnum_tts.numerals.reading.tokens import PADDING
from arnum_tts.numerals.speaking.speaker import Context, Form, Speaker

# Rules look no further to either side than this, which keeps the work linear.
_WINDOW, _WORDS = 60, 5


class Phrase(NamedTuple):
    """Words for `text[start:end]`. `size` orders the ends of a range, where it can be one."""

    words: str
    start: int
    end: int
    size: float | None = None


@dataclass(slots=True)
class Sentence:
    """`text` has Western digits. Nothing before `done` may be changed any more."""

    text: str
    speaker: Speaker
    lexicon: Lexicon
    gender: str | None
    case: str | None
    category: str | None
    done: int = 0

    def context(self, start: int, end: int) -> Context:
        left = self.text[max(0, start - _WINDOW) : start].rsplit("\n", 1)[-1].split()[-_WORDS:]
        right = self.text[end : end + _WINDOW].split("\n", 1)[0].split()[:_WORDS]
        before, after = (
            [token for word in words for token in self.lexicon[word]] for words in (left, right)
        )
        return Context(before[::-1] + PADDING, after + PADDING, [*left[::-1], "", ""])

    def form(self, context: Context, category: str | None = None) -> Form:
        told = self.speaker.form(context, category)
        return Form(self.gender or told.gender, self.case or told.case, told.construct)

    def ending_at(self, pattern: re.Pattern[str], at: int) -> re.Match[str] | None:
        return pattern.search(self.text, max(self.done, at - 12), at)

    def past(self, at: int, count: int) -> int:
        """The offset after the first `count` tokens from `at`."""
        if not count:
            return at
        tokens, offsets = self.lexicon.tokenize(self.text[at : at + _WINDOW])
        return at + offsets[count - 1] + tokens[count - 1].lead + tokens[count - 1].length
