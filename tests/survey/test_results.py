import json
from pathlib import Path

import pytest

from arnum_tts import InputError, load_set, run, score
from arnum_tts.survey.making import make_survey
from arnum_tts.survey.results import survey_results
from arnum_tts.survey.summary import is_code_switched


def recovery(cells):
    return {
        (c.engine.rpartition(":")[2], c.form): (c.human_recovery.count, c.human_recovery.total)
        for c in cells
    }


def remarks(results):
    return {(r.name, one.kind): one.action for r in results.raters for one in r.remarks}


def test_scores_by_engine_and_form_the_code_switched_slice_and_agreement(survey, respond):
    def typed(stimulus):
        lost = "omega" in stimulus.engine and stimulus.form == "arabic_indic"
        return "" if lost else stimulus.expect

    for rater in range(1, 9):
        respond(survey.key, rater, typed)
    found = survey_results("answers")
    assert recovery(found.cells) == {
        **{("alpha", "western"): (6, 6), ("alpha", "arabic_indic"): (6, 6)},
        **{("omega", "western"): (6, 6), ("omega", "arabic_indic"): (0, 6)},
        **{("alpha", "all"): (12, 12), ("omega", "all"): (6, 12)},
    }
    assert recovery(found.code_switched)["omega", "all"] == (2, 4)
    opinions = [(c.naturalness.mean, c.intelligibility.mean) for c in found.cells]
    assert opinions == [(4, 5)] * 3 + [(2, 3)] * 3
    assert [
        (a.both, a.people_only, a.machine_only, a.neither, a.kappa) for a in found.agreement
    ] == [
        (6, 6, 0, 0, 0),
        (6, 0, 0, 6, 1),
        (12, 6, 0, 6, 0.5),
    ]
    assert found.cautions == () and remarks(found) == {} and found.raters_by_list == (2,) * 4


def test_identified_is_compared_only_where_the_cross_check_decided(survey, respond):
    key = json.loads(survey.key_file.read_text())
    for stimulus in key["stimuli"].values():
        stimulus["identified"] = {"count": True, "time": False, "year": None}[stimulus["id"]]
    survey.key_file.write_text(json.dumps(key))
    last = survey_results(respond(survey.key, 1)).agreement[-1]
    assert (last.measure, last.both, last.people_only, last.agreement.total) == (
        "identified",
        1,
        1,
        2,
    )


def test_an_engine_does_not_gain_by_failing(make_run, respond):
    made = make_survey(make_run("alpha", fails_on="القطار"))
    found = survey_results(respond(made.key, 1), respond(made.key, 2))
    whole = found.cells[-1]
    assert (whole.human_recovery.count, whole.human_recovery.total, whole.no_audio) == (4, 6, 2)
    assert whole.naturalness.ratings == found.agreement[0].agreement.total == 4
    assert remarks(found) == {}


def test_repeated_partial_and_inattentive_responses_are_named_and_dealt_with(survey, respond):
    key = survey.key
    respond(key, 1, stop=1, name="1-early")
    respond(key, 1)
    respond(key, 2, lambda s: "9", name="2-first")
    respond(key, 2, name="2-again", session="zz", started="2027-01-04T11:00:00Z")
    respond(key, 3, stop=2)
    respond(key, 4, attentive=False)
    respond(key, 5, browser="c")
    found = survey_results("answers", "answers/1.json")
    assert remarks(found) == {
        ("1", "repeated"): "only first answers count",
        ("2", "repeated"): "only first answers count",
        ("3", "partial"): "the answers given count",
        ("4", "inattentive"): "left out",
        ("1", "same browser"): "kept",
        ("5", "same browser"): "kept",
    }
    kept = [(t.rater, t.human_recovered) for t in found.trials if t.kept]
    assert kept == [("1", True)] * 3 + [("2", False)] * 3 + [("3", True)] * 2 + [("5", True)] * 3
    assert any("Lists with 0: 4." in caution for caution in found.cautions)
    other = survey_results("answers", keep_inattentive=True, drop_partial=True)
    assert [rater.name for rater in other.raters if not rater.kept] == ["3"]
    assert remarks(other)["3", "partial"] == "left out"
    apart = survey_results("answers", shared_numbers=True)
    assert [rater.name for rater in apart.raters if rater.list == 2] == ["2-d", "2-zz"]


@pytest.mark.parametrize("name", ["core", "ar", "ur"])
def test_a_latin_unit_is_not_code_switching(name):
    for item in load_set(name).items:
        assert is_code_switched(item) == ("english_mix" in item.slices), item.text


def test_a_run_scored_after_the_survey_was_made_gives_its_verdicts(make_run, respond, scripted):
    unscored = run("espeak", limit=1, synth_only=True, out="later")
    path = respond(make_survey(unscored).key, 1)
    assert survey_results(path).agreement == ()
    assert survey_results(path, runs=[score("later", listener=scripted())]).agreement[0].both == 1
    with pytest.raises(InputError, match="none of this survey's clips"):
        survey_results(path, runs=[make_run("alpha")])


def test_every_bad_file_is_named_with_its_cause_and_nothing_is_written(cli, survey, respond):
    key = survey.key
    good = json.loads(respond(key, 1).read_text())["answers"][0]
    faults = {
        "another survey": {"survey": "other"},
        "format version 2": {"format_version": 2},
        "names list 9": {"list": 9},
        "not that of rater 1": {"list": 2},
        "answer 2: the clip": {"answers": [good, good]},
        "answers: 0: naturalness": {"answers": [good | {"naturalness": 6}]},
        "answers: 0: plays": {"answers": [good | {"plays": 0}]},
        "over 1,000,000 bytes": {"padding": " " * 1_000_000},
    }
    paths = {c: respond(key, 1, name=f"bad{n}", **top) for n, (c, top) in enumerate(faults.items())}
    paths["damaged"] = Path("answers/cut.json")
    paths["damaged"].write_text('{"format_version": 1, "sur')
    ended = cli("survey", "results", "answers")
    assert ended.status == 1 and not Path("survey-results").exists()
    for cause, path in paths.items():
        assert any(str(path) in line and cause in line for line in ended.err.splitlines()), cause


def test_raters_text_stays_text_and_no_result_is_replaced(cli, survey, respond):
    path = respond(survey.key, 1, name="<img src=x>[bold]")
    response = json.loads(path.read_text())
    response["answers"][-1]["typed"] = "<script>[red]\x1b"
    path.write_text(json.dumps(response))
    ended = cli("survey", "results", "answers")
    assert ended.status == 1 and "no answers count" in ended.err
    assert "[red]" in ended.out and "\x1b" not in ended.out
    page = Path("survey-results/report.html").read_text()
    assert "&lt;script&gt;" in page and "<script" not in page and "<img" not in page
    assert "is in use" in cli("survey", "results", "answers", "--out", "survey-results").err
    assert "survey-results-2" in cli("survey", "results", "answers", "--keep-inattentive").out


def test_files_of_version_1_are_still_read():
    stored = Path(__file__).parent / "version_1"
    found = survey_results(stored, key=stored / "survey.key.json")
    assert recovery(found.cells)["espeak", "all"] == (1, 1)
    assert "no human rated" in found.cautions[0]
