"""From evidence to a cause: for each utterance, and then for a whole form."""

from collections import Counter
from collections.abc import Mapping, Sequence
from typing import get_args

from arnum_tts.diagnosis.duration import FRAME_SECONDS, mean_of
from arnum_tts.diagnosis.records import Cause, Heard, Timing, Utterance
from arnum_tts.scoring.paired import Difference

# Shares of the time that the numeral's words would take.
_SILENT_SHARE = 0.35
_SPOKEN_SHARE = 0.7
# A listener misses this share of any voice's numbers.
_TOLERATED_LOSS = 0.2
_SETTLED = ("fine", "deleted", "altered", "no_audio")


def with_causes(
    utterances: Sequence[Utterance], spelled: Mapping[str, Utterance]
) -> list[Utterance]:
    """The utterances of one form and front end. `spelled` holds each one's twin in words."""
    unexplained = [u for u in utterances if _cause(u, spelled[u.id], False) not in _SETTLED]
    all_silent = _silent_together([u.timing for u in unexplained if u.timing and not u.was_said])
    return [
        one.model_copy(update={"cause": _cause(one, spelled[one.id], all_silent)})
        for one in utterances
    ]


def finding_of(utterances: Sequence[Utterance], against_spelled: Difference | None) -> Cause:
    """The cause of most losses, unless they are few and chance could explain them."""
    counts = Counter(one.cause for one in utterances)
    passed: Cause = "fine" if utterances[0].heard else "undecided"
    losses = len(utterances) - counts.pop(passed, 0)
    numeral_hurts = bool(
        against_spelled and against_spelled.significant and against_spelled.difference < 0
    )
    tolerated = int(_TOLERATED_LOSS * len(utterances))
    if against_spelled:
        lost_in_words = round((1 - against_spelled.first) * len(utterances))
        # A voice that is understood in words is not blamed for the few that are lost there too.
        if lost_in_words <= tolerated:
            tolerated += min(lost_in_words, counts["not_understood"])
    if losses <= tolerated and not numeral_hurts:
        # What the text check finds is certain, however rare.
        certain: Cause = "deleted" if counts["deleted"] >= counts["altered"] else "altered"
        return certain if counts[certain] else passed
    # As many numbers as digits win from words by chance, they also lose by chance.
    misspoken = counts["noise"] + counts["misread"]
    chance = min(misspoken, against_spelled.better if against_spelled else 0)
    commoner: Cause = "noise" if counts["noise"] >= counts["misread"] else "misread"
    counts["noise"] = counts["misread"] = 0
    counts[commoner] = misspoken - chance
    counts["not_understood"] += chance
    if numeral_hurts and counts.total() > counts["not_understood"]:
        del counts["not_understood"]
    order: tuple[Cause, ...] = get_args(Cause)
    return max(order, key=lambda cause: counts[cause])


def _cause(one: Utterance, twin: Utterance, all_silent: bool) -> Cause:
    if one.recovered:
        return "fine"
    if one.arrival and one.arrival.fate != "intact":
        return one.arrival.fate
    if one.failure or (one.heard and one.heard.outcome == "no_audio"):
        return "no_audio"
    if one.was_said:
        return "not_understood"
    if one.timing and _is_silent(one.timing, one.heard, all_silent):
        return "not_spoken"
    return _cause_by_ear(one.heard, twin) if one.heard else "undecided"


def _cause_by_ear(heard: Heard, twin: Utterance) -> Cause:
    if heard.heard_as and heard.heard_as == heard.identified_as:
        return "misread"
    # The numeral is blamed only where the same number in words came across.
    checked = heard.identified is False and twin.was_said
    if not (checked or (twin.recovered and not heard.suspect)):
        return "not_understood"
    return "misread" if heard.outcome == "wrong" or heard.identified_as else "noise"


def _is_silent(timing: Timing, heard: Heard | None, all_silent: bool) -> bool:
    """One clip's length is too noisy to decide alone, so it needs a second witness."""
    if heard and heard.outcome == "wrong" and not all_silent:
        return False
    if all_silent:
        return timing.added < _SPOKEN_SHARE * timing.expected
    if heard and heard.outcome == "dropped":
        return timing.added < _SILENT_SHARE * timing.expected
    return abs(timing.added) <= FRAME_SECONDS


def _silent_together(timings: Sequence[Timing]) -> bool:
    if not timings:
        return False
    added = mean_of([timing.added for timing in timings])
    expected = mean_of([timing.expected for timing in timings]).mean
    at_most = added.interval[1] if added.interval else float("inf")
    return added.mean < _SILENT_SHARE * expected and at_most < _SPOKEN_SHARE * expected
