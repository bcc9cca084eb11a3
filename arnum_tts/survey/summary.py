"""Counting the answers: recovery, mean opinion scores, and agreement with the machine."""

import re
from collections import Counter, defaultdict
from collections.abc import Sequence

from pydantic import BaseModel

from arnum_tts.scoring.statistics import Rate
from arnum_tts.sets.item import FORMS, Item
from arnum_tts.survey.intervals import Mean, Observation, crossed_rate, mean_opinion
from arnum_tts.survey.trials import Trial

ALL = "all"
MEASURES = ("recovered", "identified")
CODE_SWITCHED = "english_mix"
_LATIN_UNITS = frozenset({"currency_code", "unit_abbreviation"})


class Cell(BaseModel, frozen=True):
    """One engine in one form, or in all. Clips without audio are lost, and have no ratings."""

    engine: str
    form: str
    raters: int
    sentences: int
    no_audio: int
    human_recovery: Rate
    naturalness: Mean | None
    intelligibility: Mean | None


class Agreement(BaseModel, frozen=True):
    """People against one of the machine's measures, answer by answer.

    `kappa` is Cohen's. It is absent when both sides always gave one and the same verdict.
    """

    engine: str
    measure: str
    both: int
    people_only: int
    machine_only: int
    neither: int
    agreement: Rate
    kappa: float | None


def cells(trials: Sequence[Trial]) -> tuple[Cell, ...]:
    found = []
    for engine, own in _grouped(trials, "engine").items():
        forms = _grouped(own, "form")
        in_order = {form: forms[form] for form in (*FORMS, *forms) if form in forms}
        found += [_cell(engine, form, rows) for form, rows in {**in_order, ALL: own}.items()]
    return tuple(found)


def is_code_switched(trial: Item) -> bool:
    """A user's own set may lack the slice; then Latin letters decide, unless they are a unit."""
    latin = re.search("[A-Za-z]", trial.text) and _LATIN_UNITS.isdisjoint(trial.slices)
    return CODE_SWITCHED in trial.slices or bool(latin)


def agreements(trials: Sequence[Trial]) -> tuple[Agreement, ...]:
    # Nobody listened to a clip without audio, so it would be agreement for free.
    played = [trial for trial in trials if trial.fault is None]
    engines = list(_grouped(played, "engine").items())
    return tuple(
        _agreement(engine, measure, judged)
        for measure in MEASURES
        for engine, own in engines + ([(ALL, played)] if len(engines) > 1 else [])
        if (judged := [trial for trial in own if getattr(trial, measure) is not None])
    )


def _grouped(trials: Sequence[Trial], column: str) -> dict[str, list[Trial]]:
    groups = defaultdict(list)
    for trial in trials:
        groups[getattr(trial, column)].append(trial)
    return dict(sorted(groups.items()))


def _observed(trial: Trial, value: float) -> Observation:
    return Observation(trial.rater, trial.id, value)


def _cell(engine: str, form: str, trials: Sequence[Trial]) -> Cell:
    def opinion(scale: str) -> Mean | None:
        ratings = [_observed(t, getattr(t, scale)) for t in trials if t.fault is None]
        return mean_opinion(ratings) if ratings else None

    return Cell(
        engine=engine,
        form=form,
        raters=len({trial.rater for trial in trials}),
        sentences=len({trial.id for trial in trials}),
        no_audio=sum(trial.fault is not None for trial in trials),
        human_recovery=crossed_rate([_observed(t, t.human_recovered) for t in trials]),
        naturalness=opinion("naturalness"),
        intelligibility=opinion("intelligibility"),
    )


def _agreement(engine: str, measure: str, trials: Sequence[Trial]) -> Agreement:
    counts = Counter((trial.human_recovered, getattr(trial, measure)) for trial in trials)
    both, people, machine = counts[True, True], counts[True, False], counts[False, True]
    same = crossed_rate([_observed(t, t.human_recovered == getattr(t, measure)) for t in trials])
    by_people, by_machine = (both + people) / len(trials), (both + machine) / len(trials)
    chance = by_people * by_machine + (1 - by_people) * (1 - by_machine)
    return Agreement(
        engine=engine,
        measure=measure,
        both=both,
        people_only=people,
        machine_only=machine,
        neither=counts[False, False],
        agreement=same,
        kappa=(same.rate - chance) / (1 - chance) if chance < 1 else None,
    )
