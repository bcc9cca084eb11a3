"""Building a language's table of words."""

from arnum_tts.numerals.reading.tokens import Token, Tokens, entry
from arnum_tts.numerals.spelling import fold_spelling

Month = tuple[int, bool]


class WordTable(dict[str, Token]):
    """Tokens by folded spelling. The first meaning given to a spelling stays."""

    def __init__(self, language: str) -> None:
        super().__init__()
        self._language = language
        self._months: dict[tuple[str, ...], Month] = {}

    def add(self, words: str, token: Token) -> None:
        for key in fold_spelling(words, self._language).split():
            self.setdefault(key, token)

    def tag(self, words: str, *tags: str) -> None:
        """Add tags to these words, whatever else they mean."""
        for key in fold_spelling(words, self._language).split():
            self[key] = self.get(key, Token("")).copy(*tags)

    def token(self, key: str, *tags: str) -> Token:
        token = self[key].copy(*tags)
        token.key = key
        return token

    def add_month(self, names: str, number: int, hijri: bool = False) -> None:
        """`names` are separated by commas, and each has one word or two."""
        for name in fold_spelling(names, self._language).split(","):
            keys = tuple(map(_without_article, name.split()))
            self._months[keys] = number, hijri
            self.setdefault(name.split()[0], entry("month"))

    def month(self, tokens: Tokens, at: int) -> tuple[int, bool, int] | None:
        """The month's number, whether it is a Hijri one, and the position after its name."""
        first = _without_article(tokens[at].key)
        for keys in (first, _without_article(tokens[at + 1].key)), (first,):
            if month := self._months.get(keys):
                end = at + len(keys)
                # News gives both names: آب/أغسطس, آب (أغسطس).
                other = end + (tokens[end].role in ("over", "comma", "dash"))
                again = tokens[other].role == "month"
                if again and (second := self._second_name(tokens, other, month)):
                    end = second + (tokens[second].key == ")")
                return *month, end
        return None

    def _second_name(self, tokens: Tokens, at: int, month: Month) -> int:
        for keys in (tokens[at].key, tokens[at + 1].key), (tokens[at].key,):
            if self._months.get(keys) == month:
                return at + len(keys)
        return 0


def _without_article(key: str) -> str:
    return key.removeprefix("ال")
