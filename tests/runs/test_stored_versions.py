"""A folder written by the first release. It is never regenerated: later releases must open it."""

import shutil
from pathlib import Path

from arnum_tts import load_run

STORED = Path(__file__).with_name("version_1")


def test_a_version_1_run_opens_reports_compares_and_rescores(cli):
    shutil.copytree(STORED, "old")
    old = load_run("old")
    assert (old.info.format_version, old.summary.overall.recovered.count) == (1, 4)
    assert [(row.name, row.voice, row.outcome) for row in old.results[:2]] == [
        ("year_2026__western", "a", "recovered"),
        ("year_2026__western__2", "b", "no_audio"),
    ]
    assert len(old.to_pandas()) == 6
    assert cli("report", "old").status == 0
    assert "wrote down 4 of 6" in Path("old/report.html").read_text()
    assert "cannot be told apart" in cli("compare", "old", "old").out
    assert cli("rescore", "old").status == 0
    assert load_run("old").summary.overall.recovered.count == 4
