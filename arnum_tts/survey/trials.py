"""Unblinding: each answer beside the utterance it was given for, with its verdict."""

import random

from arnum_tts.scoring.outcome import Outcome
from arnum_tts.survey.records import Key, Stimulus
from arnum_tts.survey.screening import Rater
from arnum_tts.survey.typed import judge_typed


class Trial(Stimulus, frozen=True):
    """One row of `answers.jsonl`. `recovered` and `identified` are the machine's verdicts."""

    rater: str
    kept: bool
    clip: str
    typed: str = ""
    human_recovered: bool = False
    human_outcome: Outcome = "no_audio"
    typed_as: str | None = None
    naturalness: int | None = None
    intelligibility: int | None = None
    plays: int = 0


def trials_of(rater: Rater, key: Key) -> list[Trial]:
    def trial(clip: str, /, **columns: object) -> Trial:
        known = {"rater": rater.name, "kept": rater.kept, "clip": clip}
        return Trial.model_validate(dict(key.stimuli[clip]) | known | columns)

    trials = []
    for answer in rater.answers:
        if answer.clip in key.stimuli:
            verdict = judge_typed(key.stimuli[answer.clip], answer.typed)
            ruling = {"human_recovered": verdict.recovered, "human_outcome": verdict.outcome}
            trials.append(trial(answer.clip, **dict(answer), **ruling, typed_as=verdict.heard_as))
    return trials + [trial(clip) for clip in _unplayable(rater, key)]


def _unplayable(rater: Rater, key: Key) -> list[str]:
    """An engine must not gain by failing. Who stopped halfway gets half of their list's faults."""
    codes = key.lists[rater.list - 1]
    faulty = [code for code in codes if code in key.stimuli and key.stimuli[code].fault]
    done = rater.answered / rater.assigned if rater.assigned else 1
    draw = random.Random(f"{key.survey} {rater.name}")
    return [code for code in faulty if draw.random() < done]
