"""Dealing clips into lists, so that no list holds a number twice and each has an even mix."""

from collections import defaultdict
from collections.abc import Hashable, Mapping
from math import ceil

import numpy as np
from scipy.optimize import linear_sum_assignment

from arnum_tts.errors import InputError
from arnum_tts.numerals.expect import parse_expect
from arnum_tts.numerals.values import ClockTime
from arnum_tts.survey.records import Stimulus

MOST_LISTS = 1_000
# What is evened out within a list: its length first, then its mix of engine and form together,
# and then each alone. A step in one outweighs whatever the later ones add up to.
_WEIGHTS = np.array([1e9, 1e4, 1, 1, 1])


def number_of(stimulus: Stimulus) -> str:
    """The same for all that sounds alike: 7 and the 7th, or 2:45 and 14:45."""
    value = parse_expect(stimulus.expect, stimulus.category).value
    if isinstance(value, ClockTime):
        value = value._replace(hour=value.hour % 12)
    return str(value)


def deal(stimuli: Mapping[str, Stimulus], longest: int, seed: int) -> list[list[str]]:
    """The fewest lists that hold every code once. In a full design they are a Latin square."""
    random = np.random.default_rng(seed)
    by_number = defaultdict(list)
    for code, stimulus in stimuli.items():
        by_number[number_of(stimulus)].append(code)
    groups = list(by_number.values())
    random.shuffle(groups)
    count = max(*map(len, groups), ceil(len(stimuli) / longest))
    if count > MOST_LISTS:
        raise InputError(
            f"hearing each clip once would take {count:,} raters, and the limit is {MOST_LISTS:,}: "
            "use --limit, a larger --per-rater, or fewer runs"
        )
    lists: list[list[str]] = [[] for _ in range(count)]
    held: dict[Hashable, np.ndarray] = defaultdict(lambda: np.zeros(count))
    for codes in sorted(groups, key=len, reverse=True):
        costs = np.array([_WEIGHTS @ [held[t] for t in _traits(stimuli[c])] for c in codes])
        ties = random.random(costs.shape) / len(codes)
        for row, column in zip(*linear_sum_assignment(costs + ties), strict=True):
            lists[column].append(codes[row])
            for trait in _traits(stimuli[codes[row]]):
                held[trait][column] += 1
    return lists


def _traits(stimulus: Stimulus) -> list[Hashable]:
    engine, form = ("engine", stimulus.engine), ("form", stimulus.form)
    return ["any", (engine, form), engine, form, (engine, stimulus.voice)]
