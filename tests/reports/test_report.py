import json
import re
import subprocess
import sys

import pytest
from markdown_it import MarkdownIt

from arnum_tts import InputError, run, score
from arnum_tts.reports import clips
from arnum_tts.reports.rendering import markdown_text
from arnum_tts.reports.report import markdown_summary, write_report
from arnum_tts.reports.wording import percent

MARKDOWN = MarkdownIt("commonmark").enable(["table", "strikethrough"])


@pytest.fixture
def made(here, scripted):
    return run("espeak", limit=1, listener=scripted(), out="my run #1")


def page(run):
    return (run.path / "report.html").read_text()


def sources(text):
    return re.findall(r'<audio [^>]*src="([^"]*)"', text)


def test_a_finished_run_holds_a_report_with_its_audio_inside(made):
    assert "The listener wrote down 3 of 3 numbers unaided." in page(made)
    assert [source[:22] for source in sources(page(made))] == ["data:audio/wav;base64,"] * 3


def test_rescore_and_a_second_listener_keep_the_report_current(made, cli, scripted):
    second = score(made.path, listener=scripted(lambda request: "شكراً", "deaf"))
    assert "wrote down 0 of 3" in page(second)
    assert "wrote down 3 of 3" in page(made)

    rows = second.path / "results.jsonl"
    rows.write_text(rows.read_text().replace("شكراً", made.results[0].text))
    cli("rescore", second.path, "--accept-digit-changes")
    assert "wrote down 3 of 3" in page(second)

    (made.path / "report.html").unlink()
    assert "wrote down 3 of 3" in page(score(made.path, listener=scripted()))


def test_an_overwritten_run_does_not_keep_the_old_report(made, scripted):
    run("espeak", limit=2, listener=scripted(), out=made.path, overwrite=True, synth_only=True)
    assert not (made.path / "report.html").exists()


def test_much_audio_is_linked_or_on_request_packed_smaller(made, monkeypatch):
    monkeypatch.setattr(clips, "MOST_BYTES_EMBEDDED", 1000)
    linked = write_report(made, out="pages/one.html").read_text()
    assert sources(linked)[0] == "../my%20run%20%231/audio/year_2026__western.wav"
    packed = sources(write_report(made, out="pages/one.html", audio="embed").read_text())
    assert packed[0].startswith("data:audio/mpeg")
    assert len(packed[0]) < len(sources(page(made))[0]) / 5
    assert not sources(write_report(made, audio="none").read_text())


def test_a_path_in_the_results_is_never_followed(made, here):
    (here / "private.wav").write_text("private")
    rows = made.path / "results.jsonl"
    rows.write_text(rows.read_text().replace("audio/year_2026__western.wav", "../private.wav"))
    assert "cHJpdmF0ZQ" not in write_report(made.path).read_text()


@pytest.mark.parametrize("name", ["report.html", "items.jsonl"])
def test_a_users_own_file_is_never_replaced(made, here, cli, scripted, name):
    (here / name).write_text("mine")
    assert "left alone" in cli("report", made.path, "--out", name).err
    with pytest.raises(InputError, match="holds other files"):
        run("espeak", limit=1, listener=scripted(), out=".")
    assert (here / name).read_text() == "mine"


def test_runs_with_different_listeners_stand_side_by_side_but_unranked(made, scripted, cli, here):
    second = score(made.path, listener=scripted(lambda request: "شكراً", "deaf"))
    assert cli("report", made.path, second.path).status == 0
    for text in ((here / "report.html").read_text(), markdown_summary(made, second)):
        assert "not ranked" in text
        assert "different listeners (scripted and deaf)" in text
        assert "Gap, in points" not in text


def test_the_markdown_summary_has_the_scores_and_the_signature(made, cli, scripted):
    spelled = run("espeak", limit=1, frontend="spell", listener=scripted())
    html = MARKDOWN.render(cli("report", made.path, spelled.path, "--markdown").out)
    cells = re.findall("<td>(.*)</td>", html)
    assert cells[6:9] == ["espeak + spell front end", "recovered", "100%, 1/1 (21-100)"]
    assert f"<code>{spelled.signature}</code>" in html
    assert "cannot be told apart" in html


@pytest.mark.parametrize(
    "text",
    ["a|b", "<img src=x>", "[a](b)", "**a** _b_ `c` ~~d~~", "&amp;", "# a", "- a", "1. a", "a\\"],
)
def test_users_text_stays_text_in_markdown(text):
    for source in (markdown_text(text), f"| {markdown_text(text)} |\n|---|"):
        (inline,) = [token for token in MARKDOWN.parse(source) if token.type == "inline"]
        assert [(child.type, child.content) for child in inline.children] == [("text", text)]


def test_rounding_does_not_hide_a_few_losses():
    assert [percent(n / 1200) for n in (0, 2, 1198, 1200)] == ["0%", "0.2%", "99.8%", "100%"]


def test_an_unfinished_run_gets_no_report(here, cli):
    cli("run", "--limit", 1, "--synth-only", "--out", "out")
    assert "has no transcripts yet" in cli("report", "out").err


def test_scoring_and_reporting_leave_the_slow_libraries_alone(here):
    (here / "heard.jsonl").write_text(json.dumps({"expect": "5", "heard": "5"}))
    code = (
        "import sys, arnum_tts, arnum_tts.cli.display; arnum_tts.score('heard.jsonl');"
        "print(sorted({'scipy', 'pandas', 'torch', 'av'} & set(sys.modules)))"
    )
    assert subprocess.check_output([sys.executable, "-c", code], text=True) == "[]\n"
