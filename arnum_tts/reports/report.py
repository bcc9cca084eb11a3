"""The HTML report, and the Markdown summary."""

from collections.abc import Sequence
from pathlib import Path
from typing import get_args

from arnum_tts.errors import InputError
from arnum_tts.progress import Track, untracked
from arnum_tts.reports.clips import AudioMode, page_clips
from arnum_tts.reports.overview import Overview
from arnum_tts.reports.rendering import render, write_page
from arnum_tts.reports.utterances import utterances
from arnum_tts.runs.folder import REPORT, Run, finished_run

# A browser is slow to lay out hundreds of audio players, so the table has pages.
ROWS_PER_PAGE = 60


def write_report(
    *runs: Run | str | Path,
    out: str | Path | None = None,
    audio: AudioMode = "auto",
    track: Track = untracked,
) -> Path:
    """Write one page for all the runs, and give its path. A name in `.md` gets the summary.

    By default the page is `report.html`: in the folder of a single run, or else in this one.
    """
    if audio not in get_args(AudioMode):
        raise InputError(f"audio must be one of {', '.join(get_args(AudioMode))}, not {audio!r}")
    finished = _finished(runs)
    page = Path(out) if out else finished[0].path / REPORT if len(runs) == 1 else Path(REPORT)
    if page.is_dir() or not page.suffix:
        page /= REPORT
    if page.suffix.lower() == ".md":
        write_page(page, render("summary.md", overview=Overview(finished), stamped=True))
    else:
        write_page(page, report_html(finished, page, audio, track))
    return page


def report_html(
    runs: Sequence[Run], page: Path, audio: AudioMode = "auto", track: Track = untracked
) -> str:
    """`page` is where the report will lie, which links to audio depend on."""
    clips = page_clips(runs, page, audio, track)
    return render(
        "report.html",
        overview=Overview(runs),
        utterances=utterances(runs, clips.sources),
        audio_is_linked=clips.linked,
        rows_per_page=ROWS_PER_PAGE,
    )


def markdown_summary(*runs: Run | str | Path) -> str:
    """The finding and the scores, to paste into a model card or a discussion."""
    return render("summary.md", overview=Overview(_finished(runs)), stamped=False)


def _finished(runs: Sequence[Run | str | Path]) -> list[Run]:
    if not runs:
        raise InputError("a report needs at least one run")
    return [finished_run(run) for run in runs]
