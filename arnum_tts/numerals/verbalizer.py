"""Spelling out the numerals in a text."""

import re

from arnum_tts.errors import InputError
from arnum_tts.numerals.digits import western_digits
from arnum_tts.numerals.expect import check_category
from arnum_tts.numerals.languages import grammar_of, speaker_of
from arnum_tts.numerals.limits import check_language, check_text
from arnum_tts.numerals.speaking.labels import say_date, say_phone, say_time
from arnum_tts.numerals.speaking.quantities import VULGAR, say_amount, say_fraction
from arnum_tts.numerals.speaking.sentence import Phrase, Sentence
from arnum_tts.numerals.speaking.speaker import CASES, GENDERS
from arnum_tts.numerals.speaking.symbols import ARTICLE_BEFORE, PARTICLE_BEFORE

_NUMERAL = re.compile(f"[0-9{VULGAR}]")
_DASH = re.compile(" ?[-–—~] ?")
# Each term of a definite number has the article: الخمسة والعشرون.
_INDEFINITE_TERM = re.compile(" و(?!ال|احد)")
_WORD_CHARACTER = re.compile(r"[\w\u064b-\u065f]")


def verbalize(
    text: str,
    language: str = "ar",
    *,
    gender: str | None = None,
    case: str | None = None,
    category: str | None = None,
) -> str:
    """The same text, with its numerals and their signs and units in words.

    `gender` (of the counted noun), `case` and `category` override what the sentence suggests.
    """
    check_language(language)
    check_text(text)
    for name, given, allowed in ("gender", gender, GENDERS), ("case", case, CASES):
        if given is not None and given not in allowed:
            raise InputError(f"unknown {name} {given!r}; choose from {', '.join(allowed)}")
    if category is not None:
        check_category(category)
    lexicon = grammar_of(language).lexicon
    sentence = Sentence(western_digits(text), speaker_of(language), lexicon, gender, case, category)
    pieces: list[str] = []
    previous = None
    while numeral := _NUMERAL.search(sentence.text, sentence.done):
        at = numeral.start()
        phrase = (
            say_date(sentence, at)
            or say_time(sentence, at)
            or say_phone(sentence, at)
            or say_fraction(sentence, at)
            or say_amount(sentence, at)
        )
        pieces.append(_joined(sentence, previous, phrase))
        previous, sentence.done = phrase, phrase.end
    rest = sentence.text[sentence.done :]
    return "".join(pieces) + (_spaced(rest) if previous else rest)


def _joined(sentence: Sentence, previous: Phrase | None, phrase: Phrase) -> str:
    """The text since the last numeral, then this one's words."""
    gap, words = sentence.text[sentence.done : phrase.start], phrase.words
    if previous and _DASH.fullmatch(gap):
        return _across_dash(sentence, previous, phrase) + words
    if previous and gap in ("", " "):
        # Without a pause, "100 20" would be heard as 120.
        return "، " + words
    if previous and gap.strip() == "و" and _would_fuse(sentence, previous, phrase):
        return "، و" + words
    gap = _spaced(gap) if previous else gap
    if article := sentence.ending_at(ARTICLE_BEFORE, phrase.start):
        if sentence.text[phrase.start : phrase.end].isdigit():
            words = _INDEFINITE_TERM.sub(" وال", words)
        return gap.removesuffix(article[1]) + words.removeprefix("ال")
    if particle := sentence.ending_at(PARTICLE_BEFORE, phrase.start):
        gap = gap.removesuffix(particle[1])
        return gap + (words[1:] if gap.endswith("ل") and words.startswith("ال") else words)
    return f"{gap} {words}" if _WORD_CHARACTER.match(gap[-1:]) else gap + words


def _across_dash(sentence: Sentence, first: Phrase, last: Phrase) -> str:
    """10-15 is a range; 3-1 is a score."""
    rising = first.size is not None and last.size is not None and first.size <= last.size
    if not (rising or sentence.category == "range"):
        return " - "
    return sentence.speaker.words["between_and" if _follows_between(sentence, first) else "to"]


def _would_fuse(sentence: Sentence, first: Phrase, last: Phrase) -> bool:
    """Without a pause, "5 و20" would be heard as 25, and "100 و5" as 105."""
    bare = sentence.text[first.end - 1].isdigit()
    if not (bare and first.size and last.size) or _follows_between(sentence, first):
        return False
    if first.size % 100 == 0:
        return last.size < first.size
    return first.size % 100 < 10 and last.size in range(20, 100, 10)


def _follows_between(sentence: Sentence, phrase: Phrase) -> bool:
    return "between" in sentence.context(phrase.start, phrase.end).before[0].tags


def _spaced(rest: str) -> str:
    return f" {rest}" if _WORD_CHARACTER.match(rest) else rest
