"""The report and the spot-check page, and the audio that they play."""

from collections.abc import Iterable
from pathlib import Path

from arnum_tts.corpus import folder as files
from arnum_tts.corpus.amounts import duration
from arnum_tts.corpus.reading import Entry
from arnum_tts.corpus.sampling import Sample
from arnum_tts.corpus.summary import Summary
from arnum_tts.corpus.verdicts import REASONS
from arnum_tts.listening.audio import decode
from arnum_tts.reports.clips import PLAYABLE, as_mp3
from arnum_tts.reports.rendering import render_in


def write_pages(
    folder: Path, entries: Iterable[Entry], summary: Summary, kept: Sample, rejected: Sample
) -> None:
    groups = {"kept": kept.groups(), "rejected": rejected.groups()}
    playable = {
        position
        for sample in groups.values()
        for group in sample.values()
        for _, position, verdict in group
        if verdict.seconds
    }
    (folder / files.AUDIO).mkdir()
    audio = {
        position: _copy(entry, folder, f"{files.AUDIO}/{position + 1}")
        for position, entry in enumerate(entries)
        if position in playable
    }
    values = {"summary": summary, "audio": audio, "duration": duration, "meanings": REASONS}
    for template, page in ("audit.html", files.REPORT), ("spot-check.html", files.SPOT_CHECK):
        content = render_in("arnum_tts.corpus", template, files=files, **values, **groups)
        (folder / page).write_text(content, encoding="utf-8")


def _copy(entry: Entry, folder: Path, stem: str) -> str:
    """The clip as it is where browsers play it, since its quality is what is being checked."""
    content = entry.audio.read_bytes() if isinstance(entry.audio, Path) else entry.audio or b""
    suffix = decode(content).suffix
    path = folder / (stem + suffix)
    path.write_bytes(content)
    if suffix in PLAYABLE:
        return stem + suffix
    path.with_suffix(".mp3").write_bytes(as_mp3(path) or b"")
    path.unlink()
    return stem + ".mp3"
