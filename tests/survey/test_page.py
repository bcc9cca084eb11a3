"""The page in Chromium, at the size of a phone. The answers are scripted."""

import json
from pathlib import Path

import pytest
from playwright.sync_api import expect

from arnum_tts.survey.making import make_survey

# The clips really play, only faster.
HURRY = "const a = document.querySelector('audio'); a.playbackRate = a.defaultPlaybackRate = 16"
UNNAMED = """[...document.querySelectorAll('button, input, textarea')]
    .filter((e) => e.checkVisibility() && !(e.labels?.[0] ?? e).textContent.trim()).length"""


@pytest.fixture
def short(make_run):
    return make_survey(make_run("alpha"), checks=1)


@pytest.fixture
def phone(visit):
    def start(survey, rater=None):
        page = visit(survey.folder / "index.html", 360)
        page.set_default_timeout(10_000)
        if rater is not None:
            page.fill("#rater", rater)
            page.press("#rater", "Enter")
        return page

    return start


def clip_on(page):
    return Path(page.get_attribute("audio", "src")).stem


def listen(page):
    page.evaluate(f"() => {{ {HURRY} }}")
    page.press("#play", "Enter")
    expect(page.locator("#typed")).to_be_enabled()


def answer_by_keyboard(page, key):
    clip = clip_on(page)
    listen(page)
    page.keyboard.press("Tab")
    page.keyboard.insert_text(str(key.checks.get(clip) or key.stimuli[clip].expect))
    for pressed in ("Tab", "Tab", "Space", "ArrowDown", "Tab", "Space", "Tab", "Enter"):
        page.keyboard.press(pressed)


def download(page, button):
    with page.expect_download() as started:
        page.press(button, "Enter")
    path = Path("answers", started.value.suggested_filename)
    started.value.save_as(path)
    return path


def test_a_whole_round_by_keyboard_with_two_people_on_one_device(cli, short, phone):
    page = phone(short, "١")
    for _ in range(4):
        answer_by_keyboard(page, short.key)
    download(page, "#download")
    page.once("dialog", lambda dialog: dialog.accept())
    page.press("#another", "Enter")
    page.fill("#rater", "۲")
    page.press("#start", "Enter")
    for _ in range(2):
        answer_by_keyboard(page, short.key)
    download(page, "#save-early")
    page.goto(page.url + "?rater=1")
    expect(page.locator("#download")).to_be_visible()

    ended = cli("survey", "results", "answers")
    assert ended.status == 0 and "no human rated" in ended.out
    summary = json.loads(Path("survey-results/summary.json").read_text())
    whole = summary["cells"][-1]
    assert whole["human_recovery"]["rate"] == 1
    assert (whole["naturalness"]["mean"], whole["intelligibility"]["mean"]) == (2, 1)
    assert [(r["name"], r["list"], r["answered"]) for r in summary["raters"]] == [
        ("1", 1, 4),
        ("2", 2, 2),
    ]


def test_a_clip_must_be_heard_and_answered_and_a_reload_loses_nothing(short, phone):
    page = phone(short, "")
    expect(page.locator("#next")).to_be_disabled()
    page.evaluate("""async () => {
        const audio = document.querySelector('audio');
        await audio.play();
        audio.currentTime = audio.duration;
        await new Promise((done) => audio.addEventListener('ended', done));
    }""")
    expect(page.locator("#next")).to_be_disabled()
    answer_by_keyboard(page, short.key)
    clip = clip_on(page)
    listen(page)
    page.press("#next", "Enter")
    expect(page.locator("#typed")).to_be_focused()
    page.fill("#typed", "<b>٦٧٤")
    page.check("[name=naturalness][value='4']")
    page.press("#next", "Enter")
    expect(page.locator("#missing")).not_to_be_empty()
    page.reload()
    assert clip_on(page) == clip and page.input_value("#typed") == "<b>٦٧٤"
    assert page.is_checked("[name=naturalness][value='4']")
    other_tab = phone(short)
    other_tab.check("#nothing")
    other_tab.check("[name=intelligibility][value='5']")
    other_tab.press("#next", "Enter")
    expect(page.locator("#progress")).to_contain_text("3")
    second = json.loads(download(page, "#save-early").read_text())["answers"][1]
    assert second == {"clip": clip, "typed": "", "plays": 1, "naturalness": 4, "intelligibility": 5}


def test_each_language_fits_a_phone_and_each_rater_has_an_order(short, phone):
    page = phone(short, "one")
    expect(page.locator("#bad-rater")).not_to_be_empty()
    for screen in ("#welcome", "#trial"):
        texts = set()
        for language, direction in (("en", "ltr"), ("ar", "rtl"), ("ur", "rtl")):
            page.press(f"#languages [lang={language}]", "Enter")
            assert page.get_attribute("html", "dir") == direction
            assert page.evaluate("document.documentElement.scrollWidth") <= 360
            assert page.evaluate(UNNAMED) == 0
            texts.add(page.inner_text(screen))
        assert len(texts) == 3
        page.evaluate("begin(1), show()")
    orders = page.evaluate("Array.from({length: 40}, (_, n) => (begin(2 * n + 1), sitting.order))")
    assert len(set(map(tuple, orders))) > 5
    assert all(sorted(order) == short.key.playlist(1) for order in orders)


def test_the_page_says_when_it_cannot_save_or_play(short, phone):
    page = phone(short)
    page.evaluate("() => { Storage.prototype.setItem = () => { throw new Error('full'); }; }")
    page.press("#start", "Enter")
    expect(page.locator("#no-storage")).to_be_visible()
    page.evaluate("document.querySelector('audio').src = 'audio/gone.wav'")
    expect(page.locator("#status")).to_have_attribute("data-say", "no_sound")
    expect(page.locator("#next")).to_be_disabled()


def test_every_language_has_every_phrase(short):
    page = (short.folder / "index.html").read_text()
    settings = json.loads(page.partition('type="application/json">')[2].partition("</script>")[0])
    assert len({tuple(words) for words in settings["words"].values()}) == 1
    assert list(settings["words"]) == ["ar", "en", "ur"]
