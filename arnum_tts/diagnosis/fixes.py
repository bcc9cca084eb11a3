"""Choosing the least front end that helps, by measuring each against none."""

from collections.abc import Callable, Mapping, Sequence
from fractions import Fraction
from typing import NamedTuple

from arnum_tts.diagnosis.records import Cause, Utterance
from arnum_tts.scoring.paired import Difference, Pair, paired_difference

# Faults that show without a listener, and those that rest on one.
PLAIN_FAULTS: tuple[Cause, ...] = ("deleted", "altered", "not_spoken")
_HEARD_FAULTS: tuple[Cause, ...] = ("noise", "misread")
FAULTS: tuple[Cause, ...] = (*PLAIN_FAULTS, "no_audio", *_HEARD_FAULTS)
# The share of sentences that a heavier front end must mend to be preferred without proof.
_WORTH_MORE = 0.2

Utterances = Sequence[Utterance]


class Fix(NamedTuple):
    """`proved` means that the listener got significantly more numbers."""

    frontend: str | None = None
    proved: bool = False


def change(
    before: Utterances, after: Utterances, passes: Callable[[Utterance], bool]
) -> Difference | None:
    """None when nobody listened."""
    if before[0].heard is None:
        return None
    later = {one.id: passes(one) for one in after}
    return paired_difference([Pair(Fraction(passes(u)), Fraction(later[u.id])) for u in before])


def gain(before: Utterances, after: Utterances) -> Difference | None:
    return change(before, after, lambda one: one.was_said)


def least_fix(finding: Cause, trials: Mapping[str, Utterances]) -> Fix:
    """`trials` holds one form behind each front end, from none to the heaviest."""
    plain, *_ = trials.values()
    # Digits that reach the model may still go unspoken, so text alone recommends nothing.
    if finding in ("fine", "undecided") or not any(one.audio for t in trials.values() for one in t):
        return Fix()
    blamed = PLAIN_FAULTS if finding == "not_understood" else FAULTS
    best = Fix()
    for frontend, trial in list(trials.items())[1:]:
        proved = _is_proved(plain, trial)
        if not (proved or _mends(plain, trial, blamed, least=1)):
            continue
        if best.frontend:
            lighter, least = trials[best.frontend], _WORTH_MORE * len(plain)
            better = _is_proved(lighter, trial) or _mends(lighter, trial, blamed, max(least, 2))
            if not (better or proved > best.proved):
                continue
        best = Fix(frontend, proved)
    return best


def _is_proved(before: Utterances, after: Utterances) -> bool:
    gap = gain(before, after)
    return gap is not None and gap.significant and gap.difference > 0


def _mends(before: Utterances, after: Utterances, blamed: Sequence[Cause], least: float) -> bool:
    """Half of the faults are gone, and the listener does no worse."""
    had = sum(one.cause in blamed for one in before)
    # A numeral that turns from deleted into noise is not mended.
    still = {one.id for one in after if one.cause in FAULTS}
    mended = sum(one.cause in blamed and one.id not in still for one in before)
    gap = gain(before, after)
    # A tie by ear counts only if the listener has nothing to hold against the new audio.
    agreed = gap is None or gap.difference > 0 or (gap.difference == 0 and not _heard_faults(after))
    return mended >= max(least, had / 2) and agreed


def _heard_faults(utterances: Utterances) -> int:
    return sum(one.cause in _HEARD_FAULTS for one in utterances)
