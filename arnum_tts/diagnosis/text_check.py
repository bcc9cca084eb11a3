"""What is left of a numeral when it reaches the model.

A character is lost when the text reads the same without it. That holds for a tokenizer and for a
phonemiser alike, and needs no knowledge of either.
"""

import re
from collections.abc import Sequence
from functools import cache

from arnum_tts.diagnosis.records import Arrival, NumeralFate, SymbolFate, TextCheck
from arnum_tts.diagnosis.sentences import parts_of
from arnum_tts.engines.base import UNKNOWN, Reader
from arnum_tts.numerals.digits import NATIVE, WESTERN
from arnum_tts.scoring.verdict import locate_numeral
from arnum_tts.sets.item import FORMS, Item

# Each separator where it means something.
_SEPARATORS = {
    ".": "3.5",
    "٫": "3٫5",
    ",": "1,500",
    "٬": "1٬500",
    ":": "6:30",
    "/": "3/4",
    "-": "-5",
    "%": "5%",
    "٪": "5٪",
}
# 1,500 may be read as 1500, and 6:30 as 6 30.
_HARMLESS_GAP = {",": "", "٬": "", ":": " "}
_SEPARATOR = re.compile(r"(?<=\d)[^\w\s](?=\d)|(?<![\w])[-−](?=\d)")
# "Six thirty" is still a time, but "three five" is no decimal.
_SAID_IN_GROUPS = ("time", "date", "phone")
# Unknown tokens say nothing, and a phonemiser moves the stress when a neighbour goes.
_NO_CONTENT = str.maketrans("", "", UNKNOWN + "ˈˌ")


class TextChecker:
    def __init__(self, reader: Reader) -> None:
        self._read = cache(reader.read)

    def overview(self, items: Sequence[Item]) -> TextCheck:
        languages = list(dict.fromkeys(item.language for item in items))
        return TextCheck(
            symbols={
                language: {
                    symbol: self._symbol_fate(symbol, language)
                    for symbol in (*WESTERN, *NATIVE[language], *_SEPARATORS)
                }
                for language in languages
            },
            tokens_per_word={
                language: self._tokens_per_word([i for i in items if i.language == language])
                for language in languages
            },
        )

    def arrival(self, item: Item) -> Arrival:
        before, numeral, after = parts_of(item)
        kept = self._without_lost_symbols(numeral, item.language)
        arrives_as, was_split = self._without_lost_separators(kept, item)
        has_digits = any(map(str.isdecimal, numeral))

        def holds_number(written: str) -> bool:
            text = before + written + after
            return bool(locate_numeral(text, item.expect, item.language, item.category))

        fate: NumeralFate = "intact"
        if not any(map(str.isdecimal if has_digits else str.isalpha, kept)):
            fate = "deleted"
        elif was_split or (holds_number(numeral) and not holds_number(arrives_as)):
            fate = "altered"
        seen = self._read(item.text, item.language).seen
        return Arrival(seen=seen, numeral=numeral, arrives_as=arrives_as.strip(), fate=fate)

    def _without_lost_symbols(self, numeral: str, language: str) -> str:
        # Only suspects are tried: a phonemiser also reads 06 like 6, and has lost nothing.
        has_unknown = UNKNOWN in self._read(numeral, language).seen
        symbols = (r"\d+", r"\d") if any(map(str.isdecimal, numeral)) else (r"\w+", r"\w")
        for pattern in symbols:
            for found in reversed(list(re.finditer(pattern, numeral))):
                if has_unknown or any(self._symbol_fate(c, language) != "kept" for c in found[0]):
                    shorter = numeral[: found.start()] + numeral[found.end() :]
                    numeral = shorter if self._same(numeral, shorter, language) else numeral
        return numeral

    def _without_lost_separators(self, numeral: str, item: Item) -> tuple[str, bool]:
        was_split = False
        for found in reversed(list(_SEPARATOR.finditer(numeral))):
            head, tail = numeral[: found.start()], numeral[found.end() :]
            if self._same(numeral, head + tail, item.language):
                numeral = head + tail
            elif item.category not in _SAID_IN_GROUPS and self._same(
                numeral, f"{head} {tail}", item.language
            ):
                numeral, was_split = f"{head} {tail}", True
        return numeral, was_split

    def _symbol_fate(self, symbol: str, language: str) -> SymbolFate:
        probe = _SEPARATORS.get(symbol, symbol)
        gaps = [gap for gap in ("", " ") if self._same(probe, probe.replace(symbol, gap), language)]
        if not gaps:
            return "kept"
        if UNKNOWN in self._read(symbol, language).seen:
            return "unknown"
        return "harmless" if gaps == [_HARMLESS_GAP.get(symbol)] else "deleted"

    def _same(self, first: str, second: str, language: str) -> bool:
        one, other = (
            self._read(text, language).seen.translate(_NO_CONTENT).split() if text.strip() else []
            for text in (first, second)
        )
        return one == other

    def _tokens_per_word(self, items: Sequence[Item]) -> dict[str, float]:
        by_form = {form: [item for item in items if item.form == form] for form in FORMS}
        return {
            form: sum(self._read(item.text, item.language).tokens for item in some)
            / sum(len(item.text.split()) for item in some)
            for form, some in by_form.items()
            if some
        }
