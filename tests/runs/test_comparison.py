import json

import pytest
from scipy.stats import binomtest

from arnum_tts import InputError, load_set, score
from arnum_tts.runs.comparison import compare, widest_form_gap

IDS = list(dict.fromkeys(item.id for item in load_set().items))


@pytest.fixture
def scored(here):
    """A run of the core set that loses the numbers for which `lost(item)` holds."""

    def make(name, lost, repeats=1, limit=None):
        rows = [
            {**dict(item), "repeat": n, "heard": "شكراً" if lost(item) else item.text}
            | {"slices": ["early"] if item.id in IDS[:8] else []}
            for item in load_set(limit=limit).items
            for n in range(1, repeats + 1)
        ]
        (here / f"{name}.jsonl").write_text("\n".join(map(json.dumps, rows)))
        return score(f"{name}.jsonl", out=name)

    return make


def words(text):
    return " ".join(text.split())


def test_a_clear_gap_is_named_with_its_interval_and_exact_test(scored, cli):
    scored("weak", lambda item: item.form == "arabic_indic" and item.id in IDS[:12])
    scored("strong", lambda item: item.form == "arabic_indic" and item.id == IDS[-1])
    paired = compare("weak", "strong")
    assert paired.by("form")["arabic_indic"].p_value == pytest.approx(binomtest(12, 13).pvalue)
    assert paired.overall.difference == pytest.approx(11 / 45)
    assert compare("strong", "weak").overall.interval[0] == -paired.overall.interval[1]

    shown = words(cli("compare", "weak", "strong", "--by", "slice").out)
    assert "strong gets more numbers across than weak, by 24.4 points" in shown
    assert "arabic_indic 20% 93% +73.3 (+32.3 to +97.1) 0.003 higher" in shown
    assert "early 67% 100%" in shown


def test_forms_and_repeats_do_not_make_four_sentences_convincing(scored, cli):
    scored("a", lambda item: item.id in IDS[:4], repeats=5)
    scored("b", lambda item: False, repeats=2)
    assert compare("a", "b").overall.p_value == 0.125
    assert "a and b cannot be told apart" in cli("compare", "a", "b").out


def test_gaps_that_cancel_out_are_not_hidden_behind_a_tie(scored, cli):
    scored("a", lambda item: item.form == "western"), scored("b", lambda i: i.form == "spelled")
    assert "western alone, b is higher. In the form spelled alone, b is lower." in words(
        cli("compare", "a", "b").out
    )


def test_different_signatures_are_refused_unless_asked_for_and_then_flagged(scored, cli):
    scored("whole", lambda item: False), scored("part", lambda item: True, limit=3)
    refused = cli("compare", "whole", "part")
    assert (refused.status, "different sets" in refused.err) == (1, True)
    allowed = words(cli("compare", "whole", "part", "--allow-mismatch").out)
    assert "Caution: the runs have different sets" in allowed
    assert "exact test on 3 sentences" in allowed


def test_the_same_id_with_another_sentence_is_not_paired(scored, here):
    (here / "own.csv").write_text(f"id,form,text,expect,heard\n{IDS[0]},western,عام 5,5,عام 5")
    with pytest.raises(InputError, match="no utterance in common"):
        compare(scored("core", lambda item: False), score("own.csv"), allow_mismatch=True)


def test_rates_and_differences_load_as_data_frames(scored):
    weak = scored("weak", lambda item: item.id in IDS[:2])
    rates = weak.rates().set_index(["by", "group"])
    assert rates.loc["slice", "early"][["recovered", "total"]].tolist() == [18, 24]
    theirs = binomtest(13, 15).proportion_ci(method="wilson")
    assert rates.loc["form", "spelled"][["low", "high"]].tolist() == pytest.approx(list(theirs))
    gaps = compare(weak, scored("best", lambda item: False)).to_pandas().set_index(["by", "group"])
    assert gaps.loc["category", "year"][["difference", "p_value"]].tolist() == [1, 0.5]


@pytest.mark.parametrize(("lost", "gap"), [(6, None), (7, ("spelled", "western"))])
def test_a_gap_between_forms_is_named_only_when_chance_cannot_explain_it(scored, lost, gap):
    made = scored("a", lambda item: item.form == "spelled" and item.id in IDS[:lost])
    assert widest_form_gap(made.results) == gap


@pytest.mark.parametrize(
    ("floors", "status"),
    [
        (["0.8"], 0),
        (["80"], 0),
        (["80.1%"], 1),
        (["1"], 1),
        (["western=1"], 0),
        (["0.5", "spelled=41%"], 1),
    ],
)
def test_a_floor_fails_the_job_but_keeps_the_run(scored, cli, here, floors, status):
    scored("a", lambda item: item.form == "spelled" and item.id in IDS[:9])
    ended = cli("score", "a.jsonl", "--out", "out", *(f"--fail-under={one}" for one in floors))
    assert (ended.status, "is under the floor" in ended.err) == (status, bool(status))
    assert "36 of 45" in ended.out
    assert (here / "out/report.html").is_file()


@pytest.mark.parametrize("more", [["nan"], ["101"], ["-1"], ["roman=1"], ["1", "--synth-only"]])
def test_a_floor_that_cannot_work_is_refused_before_any_work(cli, here, more):
    ended = cli("run", "--fail-under", *more)
    assert (ended.status, "--fail-under" in ended.err, list(here.iterdir())) == (1, True, [])
