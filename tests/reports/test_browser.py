"""The report as Chromium shows it."""

import io
import json
import shutil

import av
import pytest

from arnum_tts import load_set, run, score
from arnum_tts.reports.report import write_report

# The left edge of the first place where each piece of text is drawn.
LEFT_EDGES = """(element, pieces) => pieces.map((piece) => {
    const texts = document.createTreeWalker(element, NodeFilter.SHOW_TEXT);
    while (!texts.nextNode().data.includes(piece));
    const range = new Range(), at = texts.currentNode.data.indexOf(piece);
    range.setStart(texts.currentNode, at);
    range.setEnd(texts.currentNode, at + piece.length);
    return range.getBoundingClientRect().left;
})"""


@pytest.fixture
def scored(here):
    def make(rows, name="heard", **options):
        (here / f"{name}.jsonl").write_text("\n".join(map(json.dumps, rows)))
        return score(f"{name}.jsonl", **options)

    return make


def test_arabic_and_urdu_run_right_to_left_and_their_digits_left_to_right(scored, visit):
    phone, mixed = "اتصل بالرقم 800 555 غداً", "Balance میں ۴۷ روپے باقی ہیں"
    made = scored(
        [
            {"text": phone, "expect": "800 555", "heard": "اتصل بالرقم غداً"},
            {"text": mixed, "expect": "47", "heard": "Balance میں پچاس روپے باقی ہیں"},
        ]
    )
    page = visit(made.path / "report.html")
    texts = page.locator(".speech")
    first, area, line, last = texts.nth(0).evaluate(LEFT_EDGES, ["اتصل", "800", "555", "غداً"])
    assert first > line > area > last
    box = texts.nth(0).bounding_box()
    assert first > box["x"] + box["width"] * 0.8
    english, number, last = texts.nth(2).evaluate(LEFT_EDGES, ["Balance", "۴۷", "ہیں"])
    assert english > number > last
    assert texts.nth(2).get_attribute("lang") == "ur"
    assert page.locator("mark").all_inner_texts() == ["800 555", "", "۴۷", "پچاس"]
    assert page.locator("mark.hole").is_visible()
    assert page.locator(".heard-as").all_inner_texts() == ["50"]


def test_users_text_stays_text(scored, visit):
    nasty = """</template></script><img src=x onerror="throw 1">'&amp;"""
    rows = [
        {"id": f"{nasty}{n}", "text": f"{nasty} عام 55", "expect": "55", "heard": f"{nasty} 55"}
        for n in range(61)
    ]
    made = scored(rows, engine=nasty)
    page = visit(write_report(made, made))
    page.get_by_role("button", name="Next").click()
    assert page.locator("img").count() == 0
    assert page.locator(".speech").all_inner_texts() == [f"{nasty} عام 55", *[f"{nasty} 55"] * 2]
    assert nasty in page.locator(".finding").inner_text()


def test_a_large_report_pages_and_filters_on_a_narrow_screen(scored, visit):
    items = load_set("ar").items
    lost = [item for item in items if item.form == "spelled" and "negative" in item.slices]
    rows = [{"id": i.id, "form": i.form, "heard": "شكراً" if i in lost else i.text} for i in items]
    made = scored(rows, set="ar")
    page = visit(made.path / "report.html", width=360)
    shown, status = page.locator("#utterances tbody tr"), page.locator("output")
    assert len(items) >= 1200
    assert page.evaluate("document.documentElement.scrollWidth") == 360
    assert page.evaluate("document.querySelectorAll('*').length") < 4000
    page.get_by_role("button", name="Next").click()
    assert status.inner_text() == f"61 to 120 of {len(items)} utterances"

    page.select_option("[name=slice]", "negative")
    page.select_option("[name=outcome]", "unintelligible")
    assert shown.locator(".expect").all_inner_texts() == [item.expect for item in lost]
    page.fill("[name=search]", lost[-1].id)
    assert shown.count() == 1
    page.select_option("[name=form]", "western")
    assert (shown.count(), status.inner_text()) == (0, "No utterance matches.")


def test_runs_side_by_side_can_be_cut_down_to_where_they_disagree(scored, visit):
    items = load_set().items
    both = [
        scored([{**dict(i), "heard": "شكراً" if i in lost else i.text} for i in items], name)
        for name, lost in [("first", items[:3]), ("second", items[2:3])]
    ]
    page = visit(write_report(*both))
    page.select_option("[name=outcome]", "disagree")
    assert page.locator(".outcome").all_inner_texts() == ["unintelligible", "recovered"] * 2
    whiskers = page.locator("#by-form svg").first.locator("line").first
    ends = [float(whiskers.get_attribute(end).rstrip("%")) / 100 for end in ("x1", "x2")]
    assert ends == pytest.approx(both[0].summary.by_form["western"].recovered.interval, abs=1e-4)


def as_aiff(wav):
    file = io.BytesIO()
    with av.open(io.BytesIO(wav)) as source, av.open(file, "w", format="aiff") as target:
        stream = target.add_stream("pcm_s16be", rate=22050, layout="mono")
        for frame in source.decode(audio=0):
            target.mux(stream.encode(frame))
    return file.getvalue()


@pytest.mark.parametrize(
    ("audio", "convert"), [("auto", bytes), ("link", bytes), ("auto", as_aiff)]
)
def test_the_audio_plays(here, scripted, speak, visit, audio, convert):
    made = run(lambda text: convert(speak(text)), limit=1, listener=scripted(), out="a run #1")
    path = write_report(made, out="elsewhere/page.html", audio=audio)
    if audio == "auto":
        shutil.rmtree(made.path)
    page = visit(path)
    page.click("h1")
    seconds = page.locator("audio").first.evaluate("a => a.play().then(() => a.duration)")
    assert 2 < seconds < 10
