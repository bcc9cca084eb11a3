"""Numbers said one after another: phone numbers, years in pairs, dates in figures, lists."""

from typing import NamedTuple

from arnum_tts.numerals.reading.cardinals import NUMBER_ROLES, cardinal
from arnum_tts.numerals.reading.grammar import Grammar
from arnum_tts.numerals.reading.tokens import Tokens
from arnum_tts.numerals.values import Numeral, calendar_date

# A run that can be cut into groups in more ways than this keeps the first ones.
_MOST_READINGS = 16
_MOST_AMBIGUOUS_GROUPS = 24
_CENTURIES = range(13, 22)


class Group(NamedTuple):
    digits: str
    start: int
    end: int


class Run(NamedTuple):
    """When `fused`, the groups are not numbers in their own right."""

    readings: list[Numeral]
    end: int
    fused: bool


def run_of_numbers(tokens: Tokens, start: int, grammar: Grammar) -> Run | None:
    """The readings of two or more numbers in a row."""
    groups = _greedy(tokens, start, grammar)
    if not groups or (len(groups) == 1 and tokens[start].role != "repeat"):
        return None
    end = groups[-1].end
    parts = tuple(_part(group) for group in groups)
    whole = _as_one_number(tokens, groups, grammar)
    fused = bool(whole) or _is_fused(tokens, groups)
    english = all("english" in tokens[group.start].tags for group in groups)
    if len(groups) == 2 and not (whole or english) and _holds_lookalike(tokens, groups, grammar):
        return None
    readings = [reading._replace(parts=parts) for reading in whole]
    readings += _as_sum(tokens, groups) + _as_date(groups)
    if fused or groups[0].end == groups[1].start or sum(len(group.digits) for group in groups) >= 3:
        ways = (
            _groupings(tokens, start, end, grammar) if len(groups) < _MOST_AMBIGUOUS_GROUPS else []
        )
        for digits in ways or ["".join([group.digits for group in groups])]:
            readings.append(Numeral(digits, "digits", start, end, None, parts))
    return Run(readings, end, fused)


def year_in_pairs(tokens: Tokens, start: int, grammar: Grammar) -> tuple[int, int] | None:
    """عشرين ستة وعشرين, انیس اکہتر, nineteen oh five."""
    century = grammar.below_hundred(tokens, start)
    if not century or century[0] not in _CENTURIES or "ordinal" in tokens[start].tags:
        return None
    at = century[1]
    zero = tokens[at].role == "number" and tokens[at].value == 0
    rest = grammar.below_hundred(tokens, at + zero)
    if not rest or type(rest[0]) is not int or "ordinal" in tokens[at].tags:
        return None
    if (rest[0] < 10) != (zero or "padded" in tokens[at].tags) or tokens[rest[1]].role == "scale":
        return None
    return int(century[0]) * 100 + rest[0], rest[1]


def _part(group: Group) -> Numeral:
    if (group.digits[0] == "0" and len(group.digits) > 1) or len(group.digits) > 30:
        return Numeral(group.digits, "digits", group.start, group.end)
    return Numeral(int(group.digits), "quantity", group.start, group.end)


def _greedy(tokens: Tokens, at: int, grammar: Grammar) -> list[Group]:
    groups: list[Group] = []
    while choices := _groups_at(tokens, at, grammar):
        group = choices[0]
        # The last number may belong to what follows: 2026 28 أغسطس, 15 2 فاصلة 5.
        following = tokens[group.end]
        if groups and (following.role in ("point", "part") or _is_month(tokens, group.end)):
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


def _groupings(tokens: Tokens, start: int, end: int, grammar: Grammar) -> list[str]:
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


def _as_one_number(tokens: Tokens, groups: list[Group], grammar: Grammar) -> list[Numeral]:
    """A year in pairs, or thousands set off by spaces: 1 500 000."""
    start, end = groups[0].start, groups[-1].end
    year = year_in_pairs(tokens, start, grammar)
    if year and year[1] == end:
        return [Numeral(year[0], "quantity", start, end)]
    spaced = end - start == len(groups) < 8 and all(t.role == "digits" for t in tokens[start:end])
    if spaced and len(groups[0].digits) <= 3 and groups[0].digits[0] != "0":
        if all(len(group.digits) == 3 for group in groups[1:]):
            return [Numeral(int("".join(group.digits for group in groups)), "quantity", start, end)]
    return []


def _is_fused(tokens: Tokens, groups: list[Group]) -> bool:
    if len(groups) == 1 or (groups[0].digits[0] == "0" and tokens[groups[0].end].role != "dash"):
        return len(groups) != 2 or groups[0].digits != "0" or groups[0].end == groups[1].start
    links = [
        tokens[left.end : right.start] for left, right in zip(groups, groups[1:], strict=False)
    ]
    if any(token.role in ("comma", "and", "marker") for link in links for token in link):
        return False
    padded = any(len(group.digits) > 1 and group.digits[0] == "0" for group in groups)
    digit_by_digit = not any(links) and all(len(group.digits) == 1 for group in groups)
    # دو تین دن is "two or three days".
    return (
        padded
        or len(groups) > 2
        or (digit_by_digit and tokens[groups[-1].end].role not in ("noun", "half"))
    )


def _holds_lookalike(tokens: Tokens, groups: list[Group], grammar: Grammar) -> bool:
    return any(
        group.end == group.start + 1
        and "doubtful" in tokens[group.start].tags
        and not grammar.is_number(tokens, group.start)
        for group in groups
    )


def _as_sum(tokens: Tokens, groups: list[Group]) -> list[Numeral]:
    """Numbers tied by "and" that fill each other's zeros: 7 و 40, واحد وسبعون وتسعمئة وألف."""
    if len(groups) > 5 or any("adds" not in tokens[group.end].tags for group in groups[:-1]):
        return []
    if any(len(group.digits) > 15 or group.digits[0] == "0" for group in groups):
        return []
    start, end = groups[0].start, groups[-1].end
    if "between" in tokens[start - 1].tags:
        return []
    values = [int(group.digits) for group in groups]
    if len(values) > 1 and values[-2] < 10 and values[-1] in range(20, 100, 10):
        values[-2:] = [values[-2] + values[-1]]
    ordered = sorted(values)
    rising = values == ordered and tokens[groups[0].end].role == "and"
    if not (rising or values == ordered[::-1]):
        return []
    total = 0
    for value in ordered:
        if total and value % max(100, 10 ** len(str(total))):
            return []
        total += value
    return [Numeral(total, "quantity", start, end)]


def _as_date(groups: list[Group]) -> list[Numeral]:
    if len(groups) != 3 or max(len(group.digits) for group in groups) != 4:
        return []
    day, month, year = (int(group.digits) for group in groups)
    if day > year:
        day, year = year, day
    date = calendar_date(year, month, day)
    return [Numeral(date, "date", groups[0].start, groups[-1].end)] if date else []
