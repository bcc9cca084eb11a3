import json
import shutil
from pathlib import Path

import pytest

from arnum_tts import InputError, load_set, run, score
from arnum_tts.leaderboard.credited import count_original, load_credited
from arnum_tts.leaderboard.publishing import build, check, check_audio
from arnum_tts.leaderboard.ranking import boards
from arnum_tts.leaderboard.submitting import submit
from arnum_tts.listening.listener import Listener
from arnum_tts.scoring.version import SCORER_VERSION

IDS = list(dict.fromkeys(item.id for item in load_set().items))
STORED = Path(__file__).with_name("version_1")


@pytest.fixture(scope="module")
def beep(speak):
    return speak("نعم")


@pytest.fixture
def ears(scripted):
    """A listener that misses the first `lost` sentences."""

    def make(lost, name="stand-in"):
        def script(request):
            missed = request.audio.stem.partition("__")[0] in IDS[:lost]
            return "شكراً" if missed else request.question.text

        return scripted(script, name)

    return make


@pytest.fixture
def make_run(here, ears, beep):
    def make(name, lost=2, listener="stand-in", **options):
        def engine(text):
            return beep + name[0].encode() * 2

        engine.__name__ = name
        return run(engine, listener=ears(lost, listener), **options)

    return make


@pytest.fixture
def entry(here):
    """The stored entry, on a board of its own and under today's scorer."""
    shutil.copytree(STORED, "leaderboard")
    build()
    return next(here.glob("leaderboard/entries/*"))


def edit(path, change):
    lines = path.suffix == ".jsonl"
    text = path.read_text()
    content = [json.loads(line) for line in text.splitlines()] if lines else json.loads(text)
    change(content)
    path.write_text("\n".join(map(json.dumps, content)) if lines else json.dumps(content))


def pages():
    return [Path("leaderboard", name).read_text() for name in ("README.md", "index.html")]


def test_a_version_1_submission_still_opens(entry):
    (opened,) = check()
    assert (opened.label, opened.summary.overall.recovered.count) == ("example", 39)


def test_submit_packs_a_run_without_its_audio_or_error_text(here, cli, ears, beep):
    def engine(text):
        if "2026" in text:
            raise OSError("/home/someone/private")
        return beep

    made = run(engine, voice="/home/someone/voice.bin", listener=ears(0))
    assert cli("submit", made.path, "--name", "<b>A|B</b>").status == 0
    files = [path for path in here.glob("leaderboard/**/*") if path.is_file()]
    assert {f.name for f in files} == {"README.md", "index.html", "entry.json", "results.jsonl"}
    assert not any("someone" in file.read_text() + str(file) for file in files)
    markdown, html = pages()
    assert r"[\<b\>A\|B\</b\> (voice.bin)]" in markdown
    assert "98%, 44/45" in markdown
    assert "&lt;b&gt;A|B&lt;/b&gt;" in html
    assert cli("leaderboard", "check").status == 0
    assert "--overwrite" in cli("submit", made.path, "--name", "<b>A|B</b>").err


def test_part_of_a_set_or_stale_verdicts_cannot_be_submitted(make_run, here):
    with pytest.raises(InputError, match=r"whole runs of a published set .* core\[2\]"):
        submit(make_run("part", limit=2))
    made = make_run("stale")
    edit(made.path / "results.jsonl", lambda rows: rows[0].update(heard=rows[0]["text"]))
    with pytest.raises(InputError, match="arnum-tts rescore"):
        submit(made.path)
    assert not (here / "leaderboard").exists()


@pytest.mark.parametrize(
    ("change", "message"),
    [
        (lambda rows: rows[3].update(text="عام 5"), "line 4: the text or expect of year_1971"),
        (lambda rows: rows[3].update(expect="5"), "line 4: the text or expect"),
        (lambda rows: rows[3].update(id="easy"), "line 4: the set core has no id 'easy'"),
        (lambda rows: rows.pop(0), "the row year_2026__western is missing"),
        (lambda rows: rows.append(rows[9]), "line 46: the row is repeated from line 10"),
        (lambda rows: rows.append({**rows[9], "repeat": 2}), "line 46: repeat is 2"),
        (lambda rows: rows[0].update(recovered=True), "line 1: stored as"),
        (lambda rows: rows[0].update(recovered=True, outcome="recovered"), "line 1: stored as"),
        (lambda rows: rows[9].update(heard="لا"), "line 10: stored as recovered"),
        (lambda rows: rows[9].update(span=[0, 1]), "line 10: span: Extra inputs"),
        (lambda rows: rows[9].update(audio_sha256=None), "line 10: .* no hash of its audio"),
        (lambda rows: rows[9].update(identified=True), "line 10: .* had no cross-check"),
        (lambda rows: rows.clear(), "is missing\n  and 40 more"),
    ],
)
def test_changed_rows_are_rejected(entry, change, message):
    edit(entry / "results.jsonl", change)
    for step in (check, build):
        with pytest.raises(InputError, match=f"(?s)results.jsonl.*{message}"):
            step()


@pytest.mark.parametrize(
    ("change", "message"),
    [
        (lambda info: info["scores"]["all"].update(recovered=45), "45/45, but the rows give 39/45"),
        (lambda info: info["scores"].pop("spelled"), "spelled is stored as none"),
        (lambda info: info["setup"].update(fingerprint="abc"), "not the fingerprint"),
        (lambda info: info["setup"].update(repeats=2), "year_2026__western__2 is missing"),
        (lambda info: info["setup"].update(repeats=10**12), "from 1 to 999"),
        (lambda info: info["setup"].update(frontend="magic"), "unknown front end"),
        (lambda info: info.update(audio_checked=True), "audio_checked: Extra inputs"),
        (lambda info: info.update(format_version=2), "upgrade arnum-tts"),
    ],
)
def test_a_changed_entry_file_is_rejected(entry, cli, change, message):
    edit(entry / "entry.json", change)
    ended = cli("leaderboard", "check")
    assert (ended.status, message in ended.err, entry.name in ended.err) == (1, True, True)


def test_audio_twins_and_edited_pages_are_rejected(entry, here):
    (entry / "clip.wav").touch()
    with pytest.raises(InputError, match="no audio"):
        check()
    (entry / "clip.wav").unlink()
    twin = shutil.copytree(entry, entry.with_name("twin"))
    with pytest.raises(InputError, match="under the same name"):
        check()
    shutil.rmtree(twin)
    (here / "leaderboard/README.md").write_text(pages()[0].replace("39/45", "45/45"))
    with pytest.raises(InputError, match=r"README\.md does not show what the entries give"):
        check()


def test_a_scorer_correction_rescores_every_entry(entry, cli):
    def as_an_older_scorer_had_it(info):
        info["setup"]["scorer"] = "0"
        info["scores"]["all"]["recovered"] += 1
        info["scores"]["western"]["recovered"] += 1

    edit(entry / "results.jsonl", lambda rows: rows[0].update(recovered=True, outcome="recovered"))
    edit(entry / "entry.json", as_an_older_scorer_had_it)
    assert "leaderboard build` rescores" in cli("leaderboard", "check").err
    assert "western 14/15 13/15" in " ".join(cli("leaderboard", "build").out.split())
    (info,) = [one.info for one in check()]
    assert (info.setup.scorer, info.scores["all"].recovered) == (SCORER_VERSION, 39)


def test_a_board_for_each_listener_with_ties_and_front_ends(make_run):
    runs = [make_run("a", 0, frontend="spell"), make_run("a", 4), make_run("c", 8)]
    runs += [make_run("d", 15), make_run("e", 0, "other")]
    given = score(runs[1].path / "results.jsonl", engine="f")
    for made in (*runs, given):
        submit(made)
    shown = [[(s.rank, s.entry.label, s.tied_with) for s in b.standings] for b in boards(check())]
    assert shown == [
        [("1", "e", [])],
        [
            ("1-2", "a + spell front end", ["a"]),
            ("1-3", "a", ["a + spell front end", "c"]),
            ("2-3", "c", ["a"]),
            ("4", "d", []),
        ],
        [("", "f", [])],
    ]


def test_the_board_shows_a_check_of_the_audio_until_the_entry_changes(make_run, ears):
    made = make_run("a")
    submit(made), submit(make_run("b", frontend="spell"))
    (found,) = check_audio(made.path, sample=10, listener=ears(2)).values()
    assert (found.clips, found.heard_again, found.agreed) == (45, 10, 10)
    assert [page.count("checked, 10 of 10 agreed") for page in pages()] == [1, 1]
    assert len(check()) == 2

    submit(make_run("a", lost=1), overwrite=True), build()
    assert not any("10 of 10" in page for page in pages())


def test_the_command_listens_again_with_the_entrys_own_listener(here, cli, ears, beep, monkeypatch):
    heard_by = []

    def hear(listener, requests, journal=None):
        heard_by.append((listener.name, len(requests)))
        return ears(2).hear(requests)

    monkeypatch.setattr(Listener, "hear", hear)
    made = run(lambda text: beep, listener="base", cross_check=False)
    cli("submit", made.path)
    ended = cli("leaderboard", "check", "--audio", made.path, "--sample", 7)
    assert (ended.status, heard_by) == (0, [("base", 45), ("base", 7)])
    assert "all 45 hashes fit; audio checked, 7 of 7 agreed" in ended.out
    assert "## core: whisper-base" in pages()[0]


def test_invented_transcripts_and_other_audio_are_found_out(make_run, ears, beep):
    made = make_run("a", lost=0)
    submit(made)
    check_audio(made.path / "audio", sample=45, tolerate=3, listener=ears(1))
    assert "checked, 42 of 45 agreed" in pages()[0]
    with pytest.raises(InputError, match="3 of 45 clips ended otherwise"):
        check_audio(made.path, sample=45, listener=ears(1))
    assert "agreed" not in pages()[0]
    with pytest.raises(InputError, match="was heard by stand-in, not other"):
        check_audio(made.path, listener=ears(0, "other"))
    (made.path / "audio/ord_3__spelled.wav").write_bytes(beep)
    with pytest.raises(InputError, match=r"1 of its 45 clips .* such as ord_3__spelled"):
        check_audio(made.path, listener=ears(0))


def test_a_users_own_readme_is_not_replaced(here):
    (here / "README.md").write_text("mine")
    with pytest.raises(InputError, match="left alone"):
        build(".")
    assert (here / "README.md").read_text() == "mine"


def test_the_credited_figures_are_the_originals_and_todays_scorers(root, shared):
    credited = load_credited(root / "leaderboard")
    assert credited == count_original(shared / "upstream"), "run: leaderboard build --original DIR"
    reported = [[c.recovered for c in f.reported.values()] for f in credited.engines.values()]
    assert reported == [[11, 1, 13], [12, 12, 9], [0, 0, 4]]


def test_the_published_board_holds_no_text_of_the_original(root, shared):
    rows = (shared / "upstream/sentences.jsonl").read_text().splitlines()
    files = [path for path in root.glob("leaderboard/**/*") if path.is_file()]
    published = "".join(path.read_text() for path in files)
    assert not [row for row in rows if json.loads(row)["text"] in published]
