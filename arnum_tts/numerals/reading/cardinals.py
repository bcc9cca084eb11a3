"""Whole numbers: small numbers, multiplied by scales and added in falling order."""

from arnum_tts.numerals.reading.grammar import Grammar, Parsed
from arnum_tts.numerals.reading.tokens import Token, Tokens
from arnum_tts.numerals.values import Number, exact

_LARGEST = 10**24
NUMBER_ROLES = frozenset(("number", "round", "scale", "digits", "modifier"))


def cardinal(tokens: Tokens, start: int, grammar: Grammar, stop: int = -1) -> Parsed | None:
    """The longest number that begins at `start` and, if `stop` is given, ends by there."""
    # Each term is (value, room, position after it); the next term must be less than the room.
    terms: list[tuple[Number, int, int]] = []
    at = start
    while at != stop:
        token = tokens[at]
        if terms and terms[-1][2] == at and (scale := _scale(tokens, at)):
            # Arabic counts hundreds up to nineteen at most, in years.
            too_many = scale == 100 and grammar.joins_with_and and 19 < terms[-1][0] < 100
            if too_many or not _multiply(terms, scale, at + 1):
                break
            at += 1
        else:
            term = _term(tokens, at, grammar)
            if term is None or 0 <= stop < term[2]:
                break
            if terms and not (0 < term[0] < terms[-1][1] and _may_follow(tokens, at, grammar)):
                break
            terms.append(term)
            at = term[2]
        if "ordinal" in token.tags:
            break
        role = tokens[at].role
        if role == "and":
            if at == stop or (token.role == "digits" and tokens[at + 1].role == "digits"):
                break
            at += 1
        elif role not in NUMBER_ROLES:
            break
    if not terms:
        return None
    total = terms[0][0] if len(terms) == 1 else sum([term[0] for term in terms])
    return (total if type(total) is int else exact(total)), terms[-1][2]


def scaled(tokens: Tokens, value: Number, at: int) -> Parsed:
    """A decimal or a fraction times the scales that follow it: 2.5 million."""
    last = 1
    while tokens[at].role == "scale" and tokens[at].value > last and "dual" not in tokens[at].tags:
        last = int(tokens[at].value)
        value, at = exact(value * last), at + 1
    return value, at


def _scale(tokens: Tokens, at: int) -> int:
    token, previous = tokens[at], tokens[at - 1]
    if token.role == "scale":
        if _is_verb(tokens, at):
            return 0
        # A hundred with the article is the hundred of "per cent", or an ordinal.
        return 0 if token.value == 100 and "definite" in token.tags else int(token.value)
    # Whisper may write only the scale in digits: ڈھائی 100.
    if token.role == "digits" and token.key in ("100", "1000") and previous.role == "number":
        return int(token.value) if previous.value else 0
    return 0


def _is_verb(tokens: Tokens, at: int) -> bool:
    """In نمبر 278 لکھ لیجیے, لکھ is "write", not a lakh."""
    return "verb" in tokens[at].tags and (not tokens[at + 1].role or tokens[at + 1].key == "دو")


def _multiply(terms: list[tuple[Number, int, int]], scale: int, end: int) -> bool:
    """Multiply the last terms by a scale. If they do not fit, they begin the next number."""
    first = len(terms)
    count: Number = 0
    while first and terms[first - 1][0] < scale:
        first -= 1
        count += terms[first][0]
    if first == len(terms):
        # 1500 ألف and ألف ألف count in a scale that is no larger than they are.
        if first > 1 or scale == 100 or terms[0][0] >= 10 * scale:
            return False
        first, count = 0, terms[0][0]
    value = count * scale
    if not count or value >= _LARGEST:
        return False
    if first and value >= terms[first - 1][1]:
        del terms[first:]
        return False
    room = terms[-1][1] * scale if type(count) is int else scale // 100
    terms[first:] = [(value, room, end)]
    return True


def _term(tokens: Tokens, at: int, grammar: Grammar) -> tuple[Number, int, int] | None:
    token = tokens[at]
    role = token.role
    if role == "round":
        room = 1000 if "thousands" in token.tags else 100
        return token.value, int(token.value) // 2 if "dual" in token.tags else room, at + 1
    if role == "scale":
        if "plural" in token.tags or _is_verb(tokens, at):
            return None
        # ألفا is "two thousand" before a noun, and "a thousand" with its case ending elsewhere.
        following = tokens[at + 1]
        noun = following.role in ("", "noun", "scale") or following.key in ("نقطه", "ثانيه")
        dual = noun and "maybe dual" in token.tags
        return token.value * 2 if dual else token.value, int(token.value), at + 1
    if role == "digits":
        if "no amount" in token.tags:
            return None
        if type(token.value) is not int or token.value > 99:
            return token.value, _room_in_digits(token, tokens[at + 1], grammar), at + 1
    small = grammar.below_hundred(tokens, at)
    return (small[0], 1, small[1]) if small else None


def _room_in_digits(token: Token, following: Token, grammar: Grammar) -> int:
    """Round digits may go on in words: 100 وخمسون, 9000 آٹھ سو."""
    plain = following.role == "number" and not following.tags and not grammar.joins_with_and
    if plain and not token.value % 1000:
        return 1000
    if following.role != "and" or token.value % 100:
        return 1
    return 100 if token.value % 1000 else 1000


def _may_follow(tokens: Tokens, at: int, grammar: Grammar) -> bool:
    token, previous = tokens[at], tokens[at - 1]
    if previous.role == "and":
        return True
    if not token.tags:
        return True
    if "definite" in token.tags or "padded" in token.tags or "alone" in token.tags:
        return False
    return not ("ordinal" in token.tags and grammar.joins_with_and)
