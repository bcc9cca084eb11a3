"""Cutting a run of numbers into groups of digits."""

from typing import NamedTuple

from arnum_tts.numerals.reading.cardinals import NUMBER_ROLES, cardinal
from arnum_tts.numerals.reading.grammar import Grammar
from arnum_tts.numerals.reading.tokens import Tokens

# A run that can be cut into groups in more ways than this keeps the first ones.
_MOST_READINGS = 16


class Group(NamedTuple):
    digits: str
    start: int
    end: int


def longest_groups(tokens: Tokens, at: int, grammar: Grammar) -> list[Group]:
    groups: list[Group] = []
    while choices := _groups_at(tokens, at, grammar):
        group = choices[0]
        # The last number may belong to what follows: 2026 28 أغسطس, 15 2 فاصلة 5.
        following = tokens[group.end]
        if groups and (following.role in ("point", "part") or _is_month(tokens, group.end)):
            break
        # 800 555، 24 ساعة
        if len(groups) > 1 and following.role == "noun" and group.start > groups[-1].end:
            break
        groups.append(group)
        at = _past_separator(tokens, group.end)
    return groups


def _is_month(tokens: Tokens, at: int) -> bool:
    return tokens[at].role == "month" or (
        tokens[at].role == "of" and tokens[at + 1].role == "month"
    )


def _past_separator(tokens: Tokens, at: int) -> int:
    for _ in range(2):
        token = tokens[at]
        if token.role in ("comma", "dash") or "separates" in token.tags or "adds" in token.tags:
            at += 1
    return at


def _groups_at(tokens: Tokens, at: int, grammar: Grammar) -> list[Group]:
    """The groups that can begin here, the longest first."""
    token = tokens[at]
    if "zeros" in token.tags:
        return [Group("00", at, at + 1)]
    if token.role == "repeat":
        digit = tokens[at + 1]
        if digit.role in ("number", "digits") and digit.value in range(10):
            return [Group(str(digit.value) * int(token.value), at, at + 2)]
        return []
    if token.role not in NUMBER_ROLES or "ordinal" in token.tags or "weekday" in token.tags:
        return []
    if "padded" in token.tags:
        return [Group(token.key, at, at + 1)]
    if "repeated" in tokens[at + 1].tags and token.value in range(2, 10):  # ثلاث خمسات
        return [Group(str(tokens[at + 1].value) * int(token.value), at, at + 2)]
    whole = cardinal(tokens, at, grammar)
    if not whole or type(whole[0]) is not int:
        return []
    if "formatted" in token.tags and "grouped" not in token.tags and whole[1] == at + 1:
        return []
    groups = [Group(str(whole[0]), at, whole[1])]
    # A pause or the end of the run after a number shows that it was said as one.
    if tokens[whole[1]].role not in NUMBER_ROLES and tokens[whole[1]].role != "repeat":
        return groups
    for cut in range(whole[1] - 1, at, -1):
        before, after = tokens[cut - 1], tokens[cut]
        if "and" in (before.role, after.role) or after.role == "scale":
            continue
        if before.role in ("scale", "round") or (grammar.joins_with_and and after.value >= 20):
            head = cardinal([*tokens[at:cut], *tokens[-6:]], 0, grammar)
            if head and type(head[0]) is int:
                groups.append(Group(str(head[0]), at, cut))
    return groups


def digit_strings(tokens: Tokens, start: int, end: int, grammar: Grammar) -> list[str]:
    """The digits under each way to cut the run: آٹھ سو پانچ پانچ is 805 5, or 800 5 5."""
    endings: dict[int, list[str]] = {end: [""]}

    def from_here(at: int) -> list[str]:
        if at not in endings:
            groups = _groups_at(tokens, at, grammar)
            # Arabic says 805 with "and", so a bare digit after a hundred is the next group.
            if grammar.joins_with_and and len(groups) > 1 and groups[0].end - groups[1].end == 1:
                groups = groups[1:]
            ways = [
                group.digits + rest
                for group in groups
                if group.end <= end
                for rest in from_here(min(end, _past_separator(tokens, group.end)))
            ]
            endings[at] = list(dict.fromkeys(ways))[:_MOST_READINGS]
        return endings[at]

    return from_here(start)
