"""The lowest score that a CI job accepts."""

import re
from collections.abc import Sequence
from fractions import Fraction
from typing import NamedTuple

from arnum_tts.errors import ArnumError, InputError
from arnum_tts.runs.records import Summary
from arnum_tts.sets.item import FORMS

_FLOOR = re.compile(r"(?:(?P<form>\w+)=)?(?P<number>\d{0,9}\.?\d{1,20})(?P<percent>%?)", re.ASCII)


class Floor(NamedTuple):
    """Without a `form`, the floor is for the whole run."""

    rate: Fraction
    form: str | None = None


def parse_floor(written: str) -> Floor:
    """`0.8`, `80` and `80%` are one floor. A bare `1` is 100%, the reading that lets less pass."""
    found = _FLOOR.fullmatch(written.strip())
    number = Fraction(found["number"]) if found else None
    if found is None or number is None or number > 100:
        raise InputError(f"write --fail-under like 0.8, 80% or western=80%, not {written!r}")
    if found["form"] not in (None, *FORMS):
        raise InputError(f"--fail-under {written}: the forms are {', '.join(FORMS)}")
    return Floor(number / 100 if found["percent"] or number > 1 else number, found["form"])


def enforce(floors: Sequence[Floor], summary: Summary) -> None:
    misses = []
    for rate, form in floors:
        tally = summary.by_form.get(form) if form else summary.overall
        if tally is None:
            misses.append(f"--fail-under names the form {form}, which this run lacks")
        elif Fraction((score := tally.recovered).count, score.total) < rate:
            misses.append(
                f"the {form or 'overall'} score, {score.count}/{score.total} ({score.rate:.1%}), "
                f"is under the floor of {float(rate * 100):g}%"
            )
    if misses:
        raise ArnumError("; ".join(misses))
