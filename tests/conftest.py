import os
import shutil
from pathlib import Path
from types import SimpleNamespace

import pytest
from hypothesis import settings

from arnum_tts.cli import main
from arnum_tts.engines.base import EngineConfig
from arnum_tts.engines.registry import make_engine
from arnum_tts.listening.listener import Listener
from arnum_tts.listening.requests import Hearing, Transcript
from arnum_tts.storage import cache_folder

settings.register_profile("seeded", derandomize=True, deadline=None, database=None)
settings.load_profile("seeded")

ROOT = Path(__file__).resolve().parent.parent
QUIET = [
    *("--disable-gpu", "--disable-quic", "--no-first-run", "--disable-sync"),
    *("--disable-background-networking", "--disable-component-update"),
]


@pytest.fixture(scope="session")
def root():
    return ROOT


@pytest.fixture(scope="session")
def shared():
    folder = ROOT.parent / "shared"
    if not (folder / "upstream").is_dir():
        pytest.skip("other people's data is not in this project, and ../shared is absent")
    return folder


@pytest.fixture(scope="session", autouse=True)
def own_cache(tmp_path_factory):
    """An empty cache, but for the converted models, which are slow to make."""
    cache, models = tmp_path_factory.mktemp("cache"), cache_folder("models")
    models.mkdir(parents=True, exist_ok=True)
    (cache / "models").symlink_to(models)
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("ARNUM_TTS_CACHE", str(cache))
        yield cache


@pytest.fixture
def here(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    return tmp_path


@pytest.fixture
def cli(here, capsys):
    """Runs `arnum-tts ARGUMENTS` in an empty folder, and gives `.status`, `.out` and `.err`."""

    def call(*arguments):
        with pytest.raises(SystemExit) as ended:
            main([str(argument) for argument in arguments])
        out, err = capsys.readouterr()
        return SimpleNamespace(status=ended.value.code, out=out, err=err)

    return call


@pytest.fixture(scope="session")
def speak():
    """espeak-ng's WAV for a text."""
    engine = make_engine("espeak", EngineConfig())
    return lambda text, language="ar": engine.speak(text, language, 0)


@pytest.fixture(scope="session")
def small():
    """The default listener, loaded once."""
    return Listener()


@pytest.fixture
def scripted():
    """A stand-in listener whose transcript is `script(request)`, for tests of what surrounds it."""

    class Scripted(Listener):
        def __init__(self, script=lambda request: request.question.text, name="scripted"):
            self.script, self.name, self.signature = script, name, name
            self.cross_check_version = None

        def hear(self, requests, journal=None):
            for index, request in enumerate(requests):
                yield index, Hearing(Transcript(self.script(request), 1.0))

    return Scripted


@pytest.fixture(scope="module")
def browser():
    from playwright.sync_api import sync_playwright

    names = ("chromium", "chromium-browser", "google-chrome")
    program = next(filter(None, map(shutil.which, names)), None)
    if program is None:
        end = pytest.fail if os.environ.get("ARNUM_TTS_NEED_BROWSER") else pytest.skip
        end("Chromium is not on the PATH")
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=program, args=QUIET)


@pytest.fixture
def visit(browser):
    """Opens a file offline, and afterwards fails on any script error or request to a server."""
    context, faults = browser.new_context(offline=True), []
    context.on("weberror", lambda error: faults.append(error.error))
    local = ("file:", "data:", "blob:")
    context.on("request", lambda r: r.url.startswith(local) or faults.append(r.url))

    def open_page(path, width=1200):
        page = context.new_page()
        page.set_viewport_size({"width": width, "height": 800})
        page.goto(path.resolve().as_uri())
        return page

    yield open_page
    context.close()
    assert faults == []
