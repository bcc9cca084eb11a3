"""Arabic fractions, and numbers that a noun holds."""

from arnum_tts.numerals.arabic.lookalikes import DUAL_PARTS, is_definite, is_dual_part
from arnum_tts.numerals.arabic.tenths import in_tenths
from arnum_tts.numerals.reading.amounts import is_percent
from arnum_tts.numerals.reading.cardinals import cardinal, scaled
from arnum_tts.numerals.reading.grammar import Grammar, Parsed
from arnum_tts.numerals.reading.quotients import splits
from arnum_tts.numerals.reading.tokens import Token, Tokens
from arnum_tts.numerals.values import Number, Numeral, exact


def fractions(tokens: Tokens, start: int, whole: Parsed | None, grammar: Grammar) -> list[Numeral]:
    if whole is None:
        return _without_number(tokens, start)
    if "after" in tokens[whole[1]].tags or "ordinal" in tokens[start].tags:
        return _ordinal_after_hundreds(tokens, start, whole, grammar)
    return (
        in_tenths(tokens, start, whole, grammar)
        or _counted_parts(tokens, start, whole, grammar)
        or _and_a_part(tokens, start, whole)
        or _lone_part(tokens, start, whole)
    )


def _ordinal_after_hundreds(
    tokens: Tokens, start: int, unit: Parsed, grammar: Grammar
) -> list[Numeral]:
    """الخامس بعد المئة."""
    if "after" in tokens[unit[1]].tags and "definite" in tokens[unit[1] + 1].tags:
        rest = cardinal(tokens, unit[1] + 1, grammar)
        if rest and rest[0] % 100 == 0 and "definite" in tokens[start].tags:
            return [Numeral(unit[0] + rest[0], "ordinal", start, rest[1])]
    return []


def _without_number(tokens: Tokens, start: int) -> list[Numeral]:
    token, following = tokens[start], tokens[start + 1]
    if is_dual_part(tokens, start):
        value, end = scaled(tokens, DUAL_PARTS[token.key], start + 1)
        return [Numeral(value, "quantity" if end > start + 1 else "fraction", start, end)]
    if token.role == "part" and token.part and "plural" not in token.tags:
        dual = (
            "maybe dual" in token.tags
            and following.role in ("", "noun", "scale", "stop")
            and tokens[start - 1].role != "less"
        )
        value, end = scaled(tokens, token.part * 2 if dual else token.part, start + 1)
        # الربع الأول is a season.
        season = "ordinal" in following.tags or following.key in ("الاخير", "الخالي")
        return [
            Numeral(
                value, "quantity" if end > start + 1 else "fraction", start, end, None, (), season
            )
        ]
    counted = tokens[start - 1].role in ("number", "round", "scale", "digits", "part")
    if token.role != "noun" or counted or ("definite" in token.tags and not token.value):
        return []
    count = token.value or 1
    end = start + 1 + ("nisba" in following.tags)
    if tokens[end].role == "number" and tokens[end].value == count:
        if "ordinal" in tokens[end].tags or tokens[end + 1].role in ("number", "scale", "point"):
            return []
        # In درهم واحد وخمسون فلساً the one does not begin fifty-one.
        compound = tokens[end + 1].role == "and" and tokens[end + 2].value in range(20, 100, 10)
        if compound and not ("currency" in token.tags and "currency" in tokens[end + 3].tags):
            return []
        # Otherwise واحد is a numeral by itself, without its noun.
        if not (token.value or "currency" in token.tags or tokens[start - 1].role == "minus"):
            return []
        end += 1
    elif not token.value:
        # A bare noun is one of its kind only with more to come: ساعة ونصف, دينار وخمسون فلساً.
        more = _and_a_part(tokens, start, (1, end))
        change = "currency" in token.tags and tokens[end].role == "and"
        return more or ([Numeral(1, "quantity", start, end, None, (), True)] if change else [])
    return _and_a_part(tokens, start, (count, end)) or [Numeral(count, "quantity", start, end)]


def _counted_parts(tokens: Tokens, start: int, whole: Parsed, grammar: Grammar) -> list[Numeral]:
    """ثلاثة أرباع, خمسة وثلاثة أرباع."""
    value, end = whole
    pairs: list[tuple[Number, Number]] = []
    if _is_plural_part(tokens[end]):
        pairs = [pair for pair in splits(tokens, start, end, grammar) if pair[1] <= 10]
        pairs = pairs or [(0, value)]
    elif tokens[end].role == "and" and _is_plural_part(tokens[end + 2]):
        count = grammar.below_hundred(tokens, end + 1)
        pairs, end = [(value, count[0])] if count else [], end + 2
    part = tokens[end].part
    if not pairs or part is None:
        return []
    return _mixed(tokens, start, pairs[0][0], pairs[0][1] * part, end + 1, tokens[whole[1] - 1])


def _is_plural_part(token: Token) -> bool:
    return token.role == "part" and "plural" in token.tags


def _and_a_part(tokens: Tokens, start: int, whole: Parsed) -> list[Numeral]:
    """ثلاثة ونصف, مليون إلا ربعاً, ثلاث ساعات ونصف."""
    value, at = whole
    last, noun = tokens[at - 1], tokens[at]
    if noun.role in ("", "noun", "percent"):
        at += 1 + ("nisba" in tokens[at + 1].tags)
    elif is_percent(tokens, at):
        at += 2
    link, word = tokens[at], tokens[at + 1]
    if link.role not in ("and", "less") or word.part is None or "plural" in word.tags:
        return []
    following = tokens[at + 2]
    # ثلاثة وخمس ends in a fifth only when it cannot be the start of anything else.
    fifth = (
        following.key == ""
        and word.value <= 10
        and last.key[-1:] in ("ه", "ن")
        and tokens[start - 1].key == ""
    )
    if word.role != "part" and not fifth:
        return []
    # In ثلاثة كتب ونصف المال the half is of something else.
    other = following.role == "noun" and following.name != (noun.name or last.name)
    other = other or (not following.role and is_definite(following))
    if at > whole[1] and other and following.key.removeprefix("ال") != noun.key.removesuffix("ا"):
        return []
    part = -word.part if link.role == "less" else word.part
    return _mixed(tokens, start, value, part, at + 2, last if at == whole[1] else word)


def _mixed(
    tokens: Tokens, start: int, whole: Number, part: Number, end: int, last: Token
) -> list[Numeral]:
    """A whole number and a part; after a scale, the part is of that scale."""
    scale = last.value if last.role == "scale" else last.value // 2 if "dual" in last.tags else 0
    if last.role == "round" and "thousands" in last.tags:
        scale = 1000
    if scale < 1000 or whole % scale:
        value, after = scaled(tokens, exact(whole + part), end)
        return [Numeral(value, "quantity" if after > end else "fraction", start, after)]
    named, after = scaled(tokens, part, end)
    if after > end:
        return [Numeral(exact(whole + named), "quantity", start, after)]
    return [Numeral(exact(whole + part * scale), "quantity", start, end)]


def _lone_part(tokens: Tokens, start: int, whole: Parsed) -> list[Numeral]:
    """خمس is a fifth too, alone or before a definite noun: خمس السكان."""
    token, following = tokens[start], tokens[start + 1]
    if "maybe dual" in token.tags and following.role == "stop":
        return [Numeral(2 * token.value, "quantity", start, start + 1)]
    if token.part is None or whole[1] != start + 1 or is_percent(tokens, start + 1):
        return []
    alone = following.role == "stop" and tokens[start - 1].role == "stop"
    if token.value > 10 and "definite" in token.tags:
        return []
    of_noun = is_definite(following) and following.role in ("", "noun")
    if alone or of_noun or (following.role == "stop" and token.value <= 10):
        return [Numeral(token.part, "fraction", start, start + 1)]
    return []
