"""Summing the utterances up, form by form."""

from collections import Counter
from collections.abc import Mapping, Sequence
from statistics import fmean

from arnum_tts.diagnosis import wording
from arnum_tts.diagnosis.causes import finding_of, with_causes
from arnum_tts.diagnosis.duration import mean_of
from arnum_tts.diagnosis.fixes import Utterances, change, gain, least_fix
from arnum_tts.diagnosis.records import Baseline, FormDiagnosis, Trial, Utterance
from arnum_tts.frontends import FRONTENDS
from arnum_tts.runs.records import Result
from arnum_tts.scoring.alignment import carrier_error_rate
from arnum_tts.scoring.statistics import rate_of
from arnum_tts.sets.item import FORMS


def explain(measured: Utterances) -> tuple[dict[str, FormDiagnosis], list[Utterance]]:
    """Each form's diagnosis, and the utterances with their causes."""

    def group(form: str, frontend: str) -> list[Utterance]:
        return [one for one in measured if (one.form, one.frontend) == (form, frontend)]

    spelled = group("spelled", "none")
    twins = {one.id: one for one in spelled}
    groups = {
        form: {frontend: with_causes(group(form, frontend), twins) for frontend in FRONTENDS}
        for form in FORMS
    }
    return (
        {form: _form_diagnosis(by_frontend, spelled) for form, by_frontend in groups.items()},
        [one for frontend in FRONTENDS for form in FORMS for one in groups[form][frontend]],
    )


def baseline_of(results: Sequence[Result]) -> Baseline:
    spelled = [row for row in results if row.form == "spelled"]
    errors = [carrier_error_rate(r.text, r.span, r.heard, r.language) for r in spelled if r.span]
    return Baseline(
        spelled=rate_of((row.id, row.recovered) for row in spelled), carrier_cer=fmean(errors)
    )


def _form_diagnosis(by_frontend: Mapping[str, Utterances], spelled: Utterances) -> FormDiagnosis:
    plain = by_frontend["none"]
    against_spelled = None
    if plain[0].form != "spelled":
        against_spelled = change(spelled, plain, lambda one: one.recovered)
    finding = finding_of(plain, against_spelled)
    fix = least_fix(finding, by_frontend)
    trials = {name: _trial(utterances, plain) for name, utterances in by_frontend.items()}
    return FormDiagnosis(
        finding=finding,
        summary=wording.summary(finding, plain),
        evidence=wording.evidence(finding, plain, trials["none"], against_spelled),
        fix=fix.frontend,
        proved=fix.proved,
        advice=wording.advice(finding, fix, trials, plain),
        against_spelled=against_spelled,
        trials=trials,
    )


def _trial(utterances: Utterances, plain: Utterances) -> Trial:
    arrivals = [one.arrival.fate for one in utterances if one.arrival]
    added = [one.timing.added for one in utterances if one.timing]
    checks = [(one.id, one.heard.identified) for one in utterances if one.heard]
    was_checked = any(identified is not None for _, identified in checks)
    return Trial(
        causes=dict(Counter(one.cause for one in utterances).most_common()),
        intact=arrivals.count("intact") if arrivals else None,
        seconds_added=mean_of(added) if added else None,
        recovered=rate_of((one.id, one.recovered) for one in utterances) if checks else None,
        identified=rate_of((name, bool(said)) for name, said in checks) if was_checked else None,
        gain=None if utterances is plain else gain(plain, utterances),
    )
