"""A verdict may change only with a new scorer version and a public entry for it."""

import re
from pathlib import Path
from runpy import run_path
from types import SimpleNamespace

from arnum_tts.scoring.version import SCORER_VERSION

pin = SimpleNamespace(**run_path(str(Path(__file__).parent / "pin.py")))
ADVICE = "raise SCORER_VERSION, run tests/judge/pin.py, and add the entry to CHANGELOG.md"


def test_verdicts_are_those_pinned_for_this_version():
    rows = pin.pinned(SCORER_VERSION)
    changed = [new for old, new in zip(rows, pin.judged_again(rows), strict=True) if old != new]
    assert not changed, ADVICE


def test_the_changelog_has_an_entry_for_each_pinned_version(root):
    changelog = (root / "CHANGELOG.md").read_text(encoding="utf-8")
    entries = dict(re.findall(r"^### Scorer (\S+)\n(.*?)(?=^##|\Z)", changelog, re.M | re.S))
    for version in {SCORER_VERSION, *(file.stem for file in pin.PINNED.iterdir())}:
        assert pin.fingerprint(pin.pinned(version)) in entries.get(version, ""), ADVICE
