import json

import pytest

from arnum_tts import InputError, load_run, load_set, score


def counts(run):
    return [tally.recovered.count for tally in run.summary.by_form.values()]


@pytest.fixture
def clips(here, speak):
    def write(*names):
        (here / "clips").mkdir(exist_ok=True)
        for name in names:
            (here / "clips" / name).write_bytes(speak(name))
        return here / "clips"

    return write


def test_missing_and_corrupt_clips_are_rows(clips, scripted):
    folder = clips("year_2026__western.WAV", "stranger.wav", "._year_2026__western.wav")
    (folder / "year_2026__spelled.mp3").write_text("not audio")
    made = score(folder, limit=1, listener=scripted())
    assert [row.outcome for row in made.results] == ["recovered", "no_audio", "no_audio"]
    assert made.results[1].reason == "the clip is missing"
    assert "corrupt" in made.results[2].reason


def test_the_originals_file_names_pick_one_engine(clips, scripted):
    folder = clips("fish__year_2026__western.wav", "apple__year_2026__spelled.wav")
    with pytest.raises(InputError, match="clips from apple, fish; choose one"):
        score(folder, listener=scripted())
    made = score(folder, engine="apple", listener=scripted())
    assert (made.info.setup.engine["name"], counts(made)) == ("apple", [0, 0, 1])


@pytest.mark.parametrize(
    ("names", "message"),
    [
        ((), "no audio file at all"),
        (("other.wav",), r"such as other\.wav"),
        (("ord_3__western.wav", "ord_3__western.flac"), "are both the clip"),
    ],
)
def test_a_folder_that_cannot_be_matched_is_an_error(clips, scripted, names, message):
    with pytest.raises(InputError, match=message):
        score(clips(*names), listener=scripted())


def test_changed_audio_is_not_mistaken_for_the_scored_run(clips, scripted, speak):
    folder = clips("ord_3__western.wav")
    score(folder, listener=scripted(), out="out")
    (folder / "ord_3__western.wav").write_bytes(speak("نص آخر"))
    with pytest.raises(InputError, match="holds a run with another engine"):
        score(folder, listener=scripted(), out="out")
    with pytest.raises(InputError, match="could destroy"):
        score("out/audio", listener=scripted(), out="out", overwrite=True)


def test_transcripts_with_their_own_expect(here):
    (here / "heard.csv").write_text("Expect;Heard\n47;سبعة وأربعون\n3.5;5.3\n6;\n")
    assert [row.outcome for row in score("heard.csv").results] == ["recovered", "wrong", "no_audio"]


def test_a_total_row_is_not_scored_as_an_utterance(here):
    (here / "heard.csv").write_text("id,form,expect,heard\na,western,47,47\nTotal,,47,\n")
    with pytest.raises(InputError, match="line 3: it has neither form nor text"):
        score("heard.csv")


def test_transcripts_that_name_items_count_the_absent_ones_as_lost(here):
    rows = [{"id": i.id, "form": i.form, "heard": i.text} for i in load_set().in_form("spelled")]
    (here / "heard.jsonl").write_text("\n".join(map(json.dumps, rows)))
    made = score("heard.jsonl")
    assert (counts(made), made.summary.overall.outcomes["no_audio"]) == ([0, 0, 15], 30)
    assert counts(score(made.path / "results.jsonl")) == [0, 0, 15]


@pytest.mark.parametrize(
    ("rows", "message"),
    [
        ("id,form,heard\nnope,western,5", "line 2: the set core has no item"),
        ("id,form,heard,expect\nord_3,western,5,5", "line 2: its text or expect is not that"),
        ("id,form,heard\nord_3,western,5\nord_3,western,3", "line 3: the same id and form"),
        ("id,form,heard\nord_3,western,", "every transcript is empty"),
    ],
)
def test_transcripts_that_do_not_fit_the_set_are_refused(here, rows, message):
    (here / "heard.csv").write_text(rows)
    with pytest.raises(InputError, match=message):
        score("heard.csv", set="core")


@pytest.mark.parametrize(("engine", "scores"), [("fish", [11, 1, 13]), ("apple", [15, 15, 14])])
def test_the_originals_results_files_score_as_they_are(here, shared, engine, scores):
    made = score(shared / f"upstream/results_{engine}.jsonl")
    assert (made.info.setup.set, made.info.setup.engine["name"]) == ("original", engine)
    assert counts(made) == scores


def stale_run(here, form):
    """A run in which an older scorer had marked one right answer as lost."""
    (here / "heard.csv").write_text(f"form,expect,heard\n{form},47,سبعة وأربعون [red]\n")
    path = score("heard.csv").path
    for name, old, new in [
        (
            "results.jsonl",
            '"recovered":true,"outcome":"recovered"',
            '"recovered":false,"outcome":"garbled"',
        ),
        ("run.json", '"scorer": "', '"scorer": "0.'),
    ]:
        (path / name).write_text((path / name).read_text().replace(old, new))
    return path


def test_rescore_updates_a_run_and_shows_the_flipped_row(here, cli):
    path = stale_run(here, "spelled")
    shown = cli("rescore", path)
    assert shown.status == 0
    assert "spelled 0/1 1/1" in " ".join(shown.out.split())
    assert "lost -> recovered; expect 47; heard: سبعة وأربعون [red]" in shown.out
    assert load_run(path).results[0].recovered
    assert "scorer:0." not in load_run(path).signature


def test_rescore_does_not_move_a_digit_form_unless_told_to(here, cli):
    path = stale_run(here, "western")
    before = load_run(path)
    refused = cli("rescore", path)
    assert (refused.status, load_run(path)) == (1, before)
    assert "--accept-digit-changes" in refused.err
    assert cli("rescore", path, "--accept-digit-changes").status == 0
    assert load_run(path).results[0].recovered


def test_rescore_reads_the_originals_files_and_leaves_them_alone(here, cli, shared):
    copy = here / "results_apple.jsonl"
    copy.write_bytes(content := (shared / "upstream" / copy.name).read_bytes())
    shown = cli("rescore", copy, "--accept-digit-changes")
    assert "western 12/15 15/15 arabic_indic 12/15 15/15 spelled 9/15 14/15" in " ".join(
        shown.out.split()
    )
    assert copy.read_bytes() == content
    assert counts(load_run("runs/apple-original")) == [15, 15, 14]
