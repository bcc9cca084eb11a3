"""Cutting a text into tokens."""

import re
import unicodedata
from collections.abc import Callable
from fractions import Fraction
from itertools import accumulate, chain
from operator import attrgetter

from arnum_tts.numerals.currencies import SIGNS
from arnum_tts.numerals.digits import western_digits
from arnum_tts.numerals.reading.tokens import EDGE, PADDING, Token, Tokens, entry
from arnum_tts.numerals.reading.written import digits_token
from arnum_tts.numerals.spelling import INVISIBLE, LETTER

_REMEMBERED_CHUNKS = 100_000
_LONGEST_WORD = 64

_INVISIBLE = re.compile(f"[{INVISIBLE}]")
_PIECE = re.compile(rf"([0-9]+(?:[-.,:/⁄٫٬،'؍][0-9]+)*)|({LETTER}+(?:['’][a-z]+)?)|.", re.DOTALL)
_CHUNK = re.compile(r"\S+|\n")
_WIDTH = attrgetter("width")

_SIGNS = {
    **dict.fromkeys("-‐‑‒–—−~", entry("dash")),
    **dict.fromkeys(",،٬", entry("comma")),
    **dict.fromkeys("()", entry("comma", 0, "bracket")),
    **dict.fromkeys("%٪％", entry("percent")),
    "/": entry("over"),
    "٫": entry("point", 0, "opens"),
    ".": entry("stop", 0, "opens"),
    ":": entry("stop"),
    **{
        sign: entry("noun", 0, "currency", "sign", name=currency.name)
        for sign, currency in SIGNS.items()
    },
}


class Lexicon(dict[str, tuple[Token, ...]]):
    """The tokens of each run of text between spaces, worked out on first sight.

    `read_word` gives the tokens of one word, with `length` set on all but the last.
    """

    def __init__(self, read_word: Callable[[str], list[Token]]) -> None:
        super().__init__()
        self._read_word = read_word

    def __missing__(self, chunk: str) -> tuple[Token, ...]:
        if chunk.isascii() and chunk.isdigit() and (token := digits_token(chunk)):
            token.length, token.width = len(chunk), len(chunk) + 1
            tokens: tuple[Token, ...] = (token,)
        else:
            tokens = self._cut(chunk)
        if len(self) >= _REMEMBERED_CHUNKS:
            self.clear()
        if len(chunk) <= _LONGEST_WORD:
            self[chunk] = tokens
        return tokens

    def tokenize(self, text: str) -> tuple[Tokens, list[int]]:
        """The tokens, and the offset in the text at which each one's characters begin."""
        tokens = list(chain.from_iterable(map(self.__getitem__, text.split())))
        offsets = list(accumulate(map(_WIDTH, tokens), initial=0))
        if offsets[-1] != len(text) + 1 or "\n" in text:
            tokens, offsets = self._tokenize_spaced(text)
        tokens += PADDING
        return tokens, offsets

    def _tokenize_spaced(self, text: str) -> tuple[Tokens, list[int]]:
        tokens, offsets = [], []
        for chunk in _CHUNK.finditer(text):
            offset = chunk.start()
            for token in (EDGE,) if chunk[0] == "\n" else self[chunk[0]]:
                tokens.append(token)
                offsets.append(offset)
                offset += token.width
        return tokens, offsets

    def _cut(self, chunk: str) -> tuple[Token, ...]:
        if not _INVISIBLE.search(chunk):
            tokens = self._pieces(chunk)
            tokens[-1].width += 1
            return tuple(tokens)
        places = [place for place, sign in enumerate(chunk) if not _INVISIBLE.match(sign)]
        tokens = self._pieces(_INVISIBLE.sub("", chunk))
        visible = owned = 0
        for token in tokens:
            start, end = places[visible], places[visible + token.length - 1] + 1
            visible += token.length
            token.lead, token.length, token.width = start - owned, end - start, end - owned
            owned = end
        if tokens:
            tokens[-1].width += len(chunk) + 1 - owned
        return tuple(tokens)

    def _pieces(self, chunk: str) -> list[Token]:
        if chunk.isalpha():
            return self._word(chunk)
        tokens = []
        # Between digits, the Urdu full stop is a decimal point.
        for piece in _PIECE.finditer(western_digits(chunk).replace("۔", ".")):
            if piece[1]:
                tokens += _digits(piece[1])
            else:
                tokens += self._word(piece[0]) if piece[2] else [_sign(piece[0])]
        return tokens

    def _word(self, word: str) -> list[Token]:
        if word in _SIGNS:
            return [_sign(word)]
        tokens = self._read_word(word) if len(word) <= _LONGEST_WORD else [Token(word)]
        left = len(word)
        for token in tokens[:-1]:
            token.width = token.length
            left -= token.length
        _sized(tokens[-1], left)
        return tokens


def _sized(token: Token, length: int) -> Token:
    token.length = token.width = length
    return token


def _sign(sign: str) -> Token:
    if sign in _SIGNS:
        token = _SIGNS[sign].copy()
    elif "¼" <= sign <= "¾" or "⅐" <= sign <= "⅞":
        above, below = unicodedata.normalize("NFKC", sign).split("⁄")
        token = entry("part", 0, "sign", part=Fraction(int(above), int(below)))
    else:
        token = entry("stop")
    token.key = sign
    return _sized(token, len(sign))


def _digits(run: str) -> list[Token]:
    """One token when the run is one numeral; else its pieces, cut at the weakest separator."""
    if token := digits_token(run):
        return [_sized(token, len(run))]
    separator = next(sign for sign in "-/⁄؍،,:٬'.٫" if sign in run)
    tokens = []
    for piece in run.split(separator):
        tokens += [*_digits(piece), _sign(separator)]
        if separator != "-":
            tokens[-1].role, tokens[-1].opens = "comma", False
    return tokens[:-1]
