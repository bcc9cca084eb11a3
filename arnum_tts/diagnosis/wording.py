"""A form's finding, evidence and advice, for someone who does not speak the language."""

from collections.abc import Mapping, Sequence
from itertools import groupby

from arnum_tts.diagnosis.fixes import FAULTS, Fix
from arnum_tts.diagnosis.records import Cause, Estimate, SymbolFate, Trial, Utterance
from arnum_tts.reports.wording import p_value, points
from arnum_tts.scoring.paired import Difference

FINDINGS: dict[Cause, str] = {
    "deleted": "deleted before synthesis",
    "altered": "read as another number, part of it being deleted before synthesis",
    "not_spoken": "reaches the model but is not spoken",
    "noise": "spoken as noise",
    "misread": "read as another number",
    "not_understood": "voice not understood",
    "no_audio": "the engine gave no audio",
    "fine": "fine",
    "undecided": "no fault found so far",
}
_SYMBOL_FATES = {
    "deleted": "silently deleted",
    "unknown": "unknown to the vocabulary",
    "harmless": "dropped without harm",
}
_PASSES = ("fine", "undecided")
_EXAMPLES = 3


def label(cause: Cause, utterances: Sequence[Utterance]) -> str:
    """Without a text check, there is no telling how far a silent numeral got."""
    unchecked = cause == "not_spoken" and utterances[0].arrival is None
    return "reaches the engine but is not spoken" if unchecked else FINDINGS[cause]


def summary(finding: Cause, utterances: Sequence[Utterance]) -> str:
    words, total = label(finding, utterances), len(utterances)
    count = sum(one.cause == finding for one in utterances)
    return f"{words} ({count} of {total} sentences)" if finding not in _PASSES else words


def seconds(added: Estimate) -> str:
    interval = " ({:.2f} to {:.2f})".format(*added.interval) if added.interval else ""
    return f"{added.mean:.2f} s{interval}"


def lost_symbols(symbols: Mapping[str, SymbolFate]) -> str:
    lost = sorted((s for s in symbols if symbols[s] != "kept"), key=symbols.__getitem__)
    fates = (
        f"{_SYMBOL_FATES[fate]}: {' '.join(some)}"
        for fate, some in groupby(lost, symbols.__getitem__)
    )
    return "; ".join(fates) or "every digit and separator is kept"


def evidence(
    finding: Cause,
    utterances: Sequence[Utterance],
    trial: Trial,
    against_spelled: Difference | None,
) -> list[str]:
    lines = [_text_evidence(utterances)]
    lines += [
        f'For "{one.text}" the model gets "{one.arrival.seen}".'
        for one in utterances
        if one.arrival and one.arrival.fate == "deleted"
    ][:1]
    lines.append(_duration_evidence(utterances, trial))
    if trial.recovered:
        lines.append(f"Whisper wrote down {trial.recovered.count} of {len(utterances)} numbers.")
        if against_spelled:
            lines.append(
                f"Against the same sentences in words, that is {points(against_spelled)} points, "
                f"p = {p_value(against_spelled)}."
            )
    if unwritten := sum(one.was_said and not one.recovered for one in utterances):
        lines.append(f"The cross-check finds {unwritten} more in the audio.")
    for one in [one for one in utterances if one.cause == "misread"][:_EXAMPLES]:
        if one.heard:
            lines.append(
                f"{one.expect} was heard as {one.heard.identified_as or one.heard.heard_as}."
            )
    if failures := [one.failure for one in utterances if one.failure]:
        lines.append(f"{len(failures)} have no audio. The first: {failures[0]}")
    losses = {c: n for c, n in trial.causes.items() if c not in _PASSES}
    if set(losses) - {finding}:
        listed = "; ".join(f"{n} {label(cause, utterances)}" for cause, n in losses.items())
        lines.append(f"Sentence by sentence: {listed}.")
    return [line for line in lines if line]


def advice(
    finding: Cause, fix: Fix, trials: Mapping[str, Trial], utterances: Sequence[Utterance]
) -> str:
    plain, total = trials["none"], len(utterances)
    if fix.frontend:
        return _recommendation(fix, trials, total)
    if finding == "fine":
        return "No fix is needed."
    if not any(one.audio or one.failure for one in utterances):
        if finding == "undecided":
            return "Whether the model speaks what reaches it takes audio to tell."
        whole = ", ".join(f"{t.intact} with {name}" for name, t in trials.items())
        return f"Numerals that arrive intact: {whole}. Choosing a front end takes audio."
    if finding == "undecided":
        return "Whether the sound is the right number takes a listener to tell."
    if finding == "no_audio":
        return "Mend the engine's failure, and run this again."
    if finding != "not_understood":
        return "Neither front end was shown to help."
    if sum(one.was_said for one in utterances) > total / 2 and plain.identified:
        return "No front end is needed: most numbers are said. A larger --listener may hear them."
    return "No front end was shown to help. Try another voice, or a larger --listener."


def _recommendation(fix: Fix, trials: Mapping[str, Trial], total: int) -> str:
    plain, fixed = trials["none"], trials[str(fix.frontend)]
    words = [f"Fix: --frontend {fix.frontend}."]
    if gap := fixed.gain:
        before, after = (round(share * total) for share in (gap.first, gap.second))
        verb = "written down or identified" if fixed.identified else "recovered"
        words.append(f"Numbers {verb} go from {before} to {after} of {total}, p = {p_value(gap)}.")
    if not fix.proved:
        words.append(f"Faults go from {_faults(plain)} to {_faults(fixed)}.")
        more = "a larger --limit or --listener" if fixed.gain else "listening"
        words.append(f"That is not yet proved by ear; {more} may settle it.")
    heaviest = list(trials)[-1]
    if _faults(trials[heaviest]) < _faults(fixed):
        words.append(
            f"Faults left: {_faults(fixed)}; with {heaviest}, {_faults(trials[heaviest])}."
        )
    return " ".join(words)


def _faults(trial: Trial) -> int:
    return sum(trial.causes.get(cause, 0) for cause in FAULTS)


def _text_evidence(utterances: Sequence[Utterance]) -> str:
    arrivals = [one.arrival for one in utterances if one.arrival]
    if not arrivals:
        return ""
    deleted = sum(arrival.fate == "deleted" for arrival in arrivals)
    altered = [arrival for arrival in arrivals if arrival.fate == "altered"]
    intact = len(arrivals) - deleted - len(altered)
    line = f"{intact} of {len(arrivals)} numerals reach the model intact."
    if deleted:
        line += f" Of {deleted}, no part of the number is left."
    if altered:
        changes = "; ".join(
            f'"{a.numeral}" arrives as "{a.arrives_as}"' for a in altered[:_EXAMPLES]
        )
        line += f" Of {len(altered)}, a part is lost: {changes}."
    return line


def _duration_evidence(utterances: Sequence[Utterance], trial: Trial) -> str:
    expected = [one.timing.expected for one in utterances if one.timing]
    if not trial.seconds_added:
        return ""
    return (
        f"The numeral adds {seconds(trial.seconds_added)} of speech; "
        f"at this voice's pace its words take {sum(expected) / len(expected):.2f} s."
    )
