"""Walking through a text and choosing among the readings at each place."""

from arnum_tts.numerals.reading.amounts import amounts, is_zero_of_scale, longest
from arnum_tts.numerals.reading.cardinals import NUMBER_ROLES, cardinal
from arnum_tts.numerals.reading.dates import day_first, month_first
from arnum_tts.numerals.reading.grammar import Grammar
from arnum_tts.numerals.reading.ranges import range_within, ranges, ratios
from arnum_tts.numerals.reading.sequences import run_of_numbers
from arnum_tts.numerals.reading.tokens import Tokens
from arnum_tts.numerals.values import ClockTime, Numeral

_BEFORE_GROUP = NUMBER_ROLES | {"repeat", "comma", "dash", "and", "marker"}
_BEFORE_MONTH = frozenset(("month", "of", "dash", "over", "particle", "marker", "number", "noun"))
# The most tokens between the ends of a range.
_WIDEST_LINK = 5


def scan(tokens: Tokens, grammar: Grammar) -> list[Numeral]:
    """Every reading in the text, doubtful ones too. At each place the longest readings win."""
    found: list[Numeral] = []
    previous: list[Numeral] = []
    resume = run_end = 0
    for start, token in enumerate(tokens):
        if not token.opens or start < resume or _is_idle(tokens, start):
            continue
        readings = _readings_at(tokens, start, grammar)
        if "also a word" in token.tags and readings and readings[0].kind != "time":
            found += readings
            continue
        resume = readings[0].end if readings else _past_month(tokens, start, grammar)
        # بیس چھبیس is a time, but a year and two groups of digits as well.
        may_run = tokens[resume].role in _BEFORE_GROUP or (
            readings and readings[0].kind == "time" and resume > start + 1
        )
        if may_run and start >= run_end and (run := run_of_numbers(tokens, start, grammar)):
            run_end = run.end
            if run.fused and run.end > resume:
                readings, resume = run.readings, run.end
            elif run.end >= resume:
                found += run.readings
        if not readings:
            continue
        if previous and start - previous[0].end <= _WIDEST_LINK:
            readings = _add_pairs(tokens, previous, readings, found)
        elif "between" in tokens[start - 1].tags:
            found += range_within(tokens, readings[0], grammar)
        found += readings
        previous = readings
    return found


def _add_pairs(
    tokens: Tokens, left: list[Numeral], right: list[Numeral], found: list[Numeral]
) -> list[Numeral]:
    """Add what two neighbours mean together, and return what is left of the second."""
    spans = ranges(tokens, left, right)
    link = tokens[left[0].end]
    if spans and link.role == "dash" and link.glued:
        # The ends of 10-15 are not numbers of their own.
        recent = len(found) - len(left) - 1
        found[max(recent, 0) :] = [n for n in found[max(recent, 0) :] if n not in left]
        right = []
    found += spans or ratios(tokens, left, right)
    return right


def _is_idle(tokens: Tokens, at: int) -> bool:
    """Whether a word that can open a numeral opens none here."""
    token, following = tokens[at], tokens[at + 1]
    if token.role == "noun":
        return not (token.value or following.tags or following.role in ("number", "less"))
    if token.key == "100":  # 20 بالـ100
        before = tokens[at - 1].key
        return before == "بال" or (before == "ال" and "per" in tokens[at - 2].tags)
    if token.key == "صفر":
        month = "month" in tokens[at - 1].tags and "definite" not in tokens[at - 1].tags
        return month or is_zero_of_scale(tokens, at)
    return "cent" in token.tags and "per" in tokens[at - 1].tags and following.role != "scale"


def _past_month(tokens: Tokens, start: int, grammar: Grammar) -> int:
    # The "first" of تشرين الأول is no number.
    month = grammar.month(tokens, start) if tokens[start].role == "month" else None
    return month[2] if month else start + 1


def _readings_at(tokens: Tokens, start: int, grammar: Grammar) -> list[Numeral]:
    token = tokens[start]
    if token.role == "month":
        return month_first(tokens, start, grammar)
    whole = cardinal(tokens, start, grammar)
    readings = amounts(tokens, start, whole, grammar)
    times = grammar.clock(tokens, start)
    if times and _only_a_time(tokens, times[0]):
        readings = []
    readings += times
    readings += [Numeral(*other, start, start + 1) for other in token.others if other[1] != "time"]
    if whole and tokens[whole[1]].role in _BEFORE_MONTH:
        readings += day_first(tokens, start, whole, grammar)
    readings = longest(readings)
    lone = readings and readings[0].end == start + 1
    if lone and "doubtful" in token.tags and not grammar.is_number(tokens, start):
        return [reading._replace(doubtful=True) for reading in readings]
    return readings


def _only_a_time(tokens: Tokens, time: Numeral) -> bool:
    """Beside a word for the hour, ستة وثلاثين is not 36, nor ساڑھے چھ six and a half."""
    assert isinstance(time.value, ClockTime)
    before, following = tokens[time.start - 1], tokens[time.end]
    told = (
        following.role == "hour"
        or time.unit
        or (before.name == "hour" and "definite" in before.tags)
    )
    return bool(time.value.minute and told)
