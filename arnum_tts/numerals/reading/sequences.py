"""Numbers said one after another: phone numbers, years in pairs, dates in figures, lists."""

from itertools import pairwise
from typing import NamedTuple

from arnum_tts.numerals.reading.grammar import Grammar
from arnum_tts.numerals.reading.groups import Group, digit_strings, longest_groups
from arnum_tts.numerals.reading.tokens import Tokens
from arnum_tts.numerals.values import Numeral, calendar_date

_MOST_AMBIGUOUS_GROUPS = 24
_CENTURIES = range(13, 22)


class Run(NamedTuple):
    """When `fused`, the groups are not numbers in their own right."""

    readings: list[Numeral]
    end: int
    fused: bool


def run_of_numbers(tokens: Tokens, start: int, grammar: Grammar) -> Run | None:
    """The readings of two or more numbers in a row."""
    groups = longest_groups(tokens, start, grammar)
    if not groups or (len(groups) == 1 and tokens[start].role != "repeat"):
        return None
    end = groups[-1].end
    parts = tuple(_part(group) for group in groups)
    whole = _as_one_number(tokens, groups, grammar)
    fused = bool(whole) or _is_fused(tokens, groups)
    sure = groups[0].digits == "0" or all("english" in tokens[g.end - 1].tags for g in groups)
    if len(groups) == 2 and not (whole or sure) and _holds_lookalike(tokens, groups, grammar):
        return None
    readings = [reading._replace(parts=parts) for reading in whole]
    readings += _as_sum(tokens, groups) + _as_date(groups)
    if fused or _may_be_one_sequence(tokens, groups):
        ways = (
            digit_strings(tokens, start, end, grammar)
            if len(groups) < _MOST_AMBIGUOUS_GROUPS
            else []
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


def _as_one_number(tokens: Tokens, groups: list[Group], grammar: Grammar) -> list[Numeral]:
    """A year in pairs, or thousands set off by spaces: 1 500 000."""
    start, end = groups[0].start, groups[-1].end
    year = year_in_pairs(tokens, start, grammar)
    if year and year[1] == end:
        return [Numeral(year[0], "quantity", start, end)]
    spaced = end - start == len(groups) < 8 and all(t.role == "digits" for t in tokens[start:end])
    leads = len(groups[0].digits) <= 3 and groups[0].digits[0] != "0"
    if spaced and leads and all(len(group.digits) == 3 for group in groups[1:]):
        return [Numeral(int("".join(group.digits for group in groups)), "quantity", start, end)]
    return []


def _is_fused(tokens: Tokens, groups: list[Group]) -> bool:
    if len(groups) == 1 or (groups[0].digits[0] == "0" and tokens[groups[0].end].role != "dash"):
        return len(groups) != 2 or groups[0].digits != "0" or groups[0].end == groups[1].start
    links = [tokens[left.end : right.start] for left, right in pairwise(groups)]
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


def _may_be_one_sequence(tokens: Tokens, groups: list[Group]) -> bool:
    """Two short numbers with "and" between them are just that."""
    first, second = groups[:2]
    listed = any("adds" in token.tags for token in tokens[first.end : second.start])
    return len(groups) > 2 or not listed or min(len(first.digits), len(second.digits)) > 2


def _holds_lookalike(tokens: Tokens, groups: list[Group], grammar: Grammar) -> bool:
    return any(
        group.end == group.start + 1
        and "doubtful" in tokens[group.start].tags
        and not grammar.is_number(tokens, group.start)
        for group in groups
    )


def _as_sum(tokens: Tokens, groups: list[Group]) -> list[Numeral]:
    """Numbers tied by "and" that fill each other's zeros: 7 و 40, واحد وسبعون وتسعمئة وألف."""
    if len(groups) > 5 or not all(_goes_on(tokens, group.end) for group in groups[:-1]):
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


def _goes_on(tokens: Tokens, at: int) -> bool:
    """The word "and" ties numbers, as does the comma that Whisper puts after a scale."""
    if tokens[at].role == "comma" and tokens[at - 1].role != "digits":
        return tokens[at - 1].role in ("scale", "round") or "adds" in tokens[at + 1].tags
    return "adds" in tokens[at].tags


def _as_date(groups: list[Group]) -> list[Numeral]:
    if len(groups) != 3 or max(len(group.digits) for group in groups) != 4:
        return []
    day, month, year = (int(group.digits) for group in groups)
    if day > year:
        day, year = year, day
    date = calendar_date(year, month, day)
    return [Numeral(date, "date", groups[0].start, groups[-1].end)] if date else []
