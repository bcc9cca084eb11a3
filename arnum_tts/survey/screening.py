"""Deciding whose answers count: repeated, partial and inattentive responses."""

from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence
from pathlib import Path
from typing import Literal, NamedTuple

from pydantic import BaseModel, Field

from arnum_tts.numerals import LANGUAGES
from arnum_tts.sets.item import NO_FORM, Item
from arnum_tts.survey.records import Answer, Key, Response
from arnum_tts.survey.typed import judge_typed

# Fewer equal ratings than this may well be honest.
_FEWEST_FOR_UNIFORM = 10


class Policy(NamedTuple):
    keep_inattentive: bool = False
    drop_partial: bool = False
    shared_numbers: bool = False


class Remark(BaseModel, frozen=True):
    """What was found in a rater's files, and what was done about it."""

    kind: Literal["repeated", "partial", "inattentive", "uniform", "same browser"]
    found: str
    action: str


class Rater(BaseModel, frozen=True):
    """`answered` and `assigned` include the attention checks."""

    name: str
    files: tuple[str, ...]
    list: int
    answered: int
    assigned: int
    kept: bool
    remarks: tuple[Remark, ...]
    answers: tuple[Answer, ...] = Field(default=(), exclude=True)


def screen(responses: Mapping[Path, Response], key: Key, policy: Policy) -> list[Rater]:
    by_name: dict[str, dict[Path, Response]] = defaultdict(dict)
    by_browser = defaultdict(set)
    # The earliest sitting leads, since in a later one the numbers were known.
    for path, response in sorted(
        responses.items(), key=lambda pair: (pair[1].started, -len(pair[1].answers), pair[0])
    ):
        name = str(response.rater or response.session)
        if response.rater and policy.shared_numbers:
            name += f"-{response.session}"
        by_name[name][path] = response
        by_browser[response.browser].add(name)
    raters = []
    for name in sorted(by_name, key=lambda name: (len(name), name)):
        sharers = set().union(*(by_browser[r.browser] for r in by_name[name].values())) - {name}
        raters.append(_rater(name, by_name[name], sorted(sharers), key, policy))
    return raters


def _rater(
    name: str, files: Mapping[Path, Response], sharers: Sequence[str], key: Key, policy: Policy
) -> Rater:
    number = next(iter(files.values())).list
    answers: dict[str, Answer] = {}
    remarks = []
    for position, (path, response) in enumerate(files.items()):
        new = {a.clip: a for a in response.answers if a.clip not in answers}
        if position:
            differing = sum(answers.get(a.clip, a) != a for a in response.answers)
            remarks.append(_repeated(path, len(response.answers) - len(new), differing, len(new)))
        answers |= new
    assigned = len(key.playlist(number))
    doubts = list(_doubts(list(answers.values()), assigned, key, policy))
    if sharers:
        found = f"shares a browser with {', '.join(sharers)}, so may be the same person"
        doubts.append((Remark(kind="same browser", found=found, action="kept"), True))
    kept = all(keeps for _, keeps in doubts)
    remarks += [r if kept else r.model_copy(update={"action": "left out"}) for r, _ in doubts]
    return Rater(
        name=name,
        files=tuple(map(str, files)),
        list=number,
        answered=len(answers),
        assigned=assigned,
        kept=kept,
        remarks=tuple(remarks),
        answers=tuple(answers.values()),
    )


def _repeated(path: Path, again: int, differing: int, new: int) -> Remark:
    return Remark(
        kind="repeated",
        found=f"{path} answers {again} clips again, {differing} of them differently",
        action="only first answers count" + (f"; {new} new ones added" if new else ""),
    )


def _doubts(
    answers: Sequence[Answer], assigned: int, key: Key, policy: Policy
) -> Iterator[tuple[Remark, bool]]:
    """Each remark, with its action should the rater be kept, and whether it allows that."""
    checks = [answer for answer in answers if answer.clip in key.checks]
    spoken = [answer for answer in answers if answer.clip not in key.checks]
    if failed := [answer for answer in checks if not _passes(answer, key)]:
        slips = ", ".join(f"{a.typed!r} for {key.checks[a.clip]} beeps" for a in failed)
        found = f"failed {len(failed)} of {len(checks)} attention checks: {slips}"
        remark = Remark(kind="inattentive", found=found, action="kept, as asked")
        yield remark, policy.keep_inattentive
    if len(answers) < assigned:
        unchecked = ", and met no attention check" if key.checks and not checks else ""
        found = f"answered {len(answers)} of {assigned} clips{unchecked}"
        remark = Remark(kind="partial", found=found, action="the answers given count")
        yield remark, bool(spoken) and not policy.drop_partial
    ratings = {(answer.naturalness, answer.intelligibility) for answer in spoken}
    if len(ratings) == 1 and len(spoken) >= _FEWEST_FOR_UNIFORM:
        yield Remark(kind="uniform", found="gave every clip the same ratings", action="kept"), True


def _passes(answer: Answer, key: Key) -> bool:
    beeps = Item(
        id=answer.clip,
        category="count",
        form=NO_FORM,
        text="",
        expect=str(key.checks[answer.clip]),
        language=key.language,
        span=None,
    )
    # The rater may answer in the language of the instructions.
    asked = (beeps.model_copy(update={"language": language}) for language in LANGUAGES)
    return any(judge_typed(item, answer.typed).recovered for item in asked)
