"""Getting a run's audio into a page."""

import base64
import io
import os
from collections.abc import Sequence
from pathlib import Path
from typing import Literal, NamedTuple
from urllib.parse import quote

from arnum_tts.errors import ClipError
from arnum_tts.progress import Track
from arnum_tts.runs.folder import Run, stored_clips

AudioMode = Literal["auto", "embed", "link", "none"]

# Up to this size, audio goes into the page as it is. That holds the core set, but no large one.
MOST_BYTES_EMBEDDED = 25_000_000
_MP3_BITS_PER_SECOND = 32_000
PLAYABLE = {
    ".wav": "audio/wav",
    ".mp3": "audio/mpeg",
    ".flac": "audio/flac",
    ".ogg": "audio/ogg",
    ".m4a": "audio/mp4",
    ".aac": "audio/aac",
    ".webm": "audio/webm",
}


class Clips(NamedTuple):
    """What to play, by the run's position and the row's name. `linked` audio is not in the page."""

    sources: dict[tuple[int, str], str]
    linked: bool


def page_clips(runs: Sequence[Run], page: Path, mode: AudioMode, track: Track) -> Clips:
    # The files are looked up by name: a path in someone else's results could lead anywhere.
    files = {
        (position, row.name): found[row.name]
        for position, found in enumerate(stored_clips(run.path) for run in runs)
        for row in runs[position].results
        if mode != "none" and row.name in found and found[row.name].is_file()
    }
    large = sum(path.stat().st_size for path in files.values()) > MOST_BYTES_EMBEDDED
    link = mode == "link" or (mode == "auto" and large)
    sources, to_convert = {}, []
    for key, path in files.items():
        if path.suffix not in PLAYABLE or (large and not link):
            to_convert.append(key)
        elif link:
            sources[key] = _relative_url(path, page)
        else:
            sources[key] = _data_url(path.read_bytes(), path.suffix)
    linked = link and bool(sources)
    for key in track(to_convert, "Packing audio", len(to_convert)):
        if content := as_mp3(files[key]):
            sources[key] = _data_url(content, ".mp3")
    return Clips(sources, linked)


def _relative_url(path: Path, page: Path) -> str:
    relative = os.path.relpath(path.parent.resolve() / path.name, page.parent.resolve())
    return quote(os.fsencode(Path(relative).as_posix()))


def _data_url(content: bytes, suffix: str) -> str:
    return f"data:{PLAYABLE[suffix]};base64,{base64.b64encode(content).decode()}"


def as_mp3(path: Path) -> bytes | None:
    """None for a damaged clip, which then has no player."""
    import av

    from arnum_tts.listening.audio import RATE, decode

    try:
        samples = decode(path).samples
    except ClipError:
        return None
    frame = av.AudioFrame.from_ndarray(samples[None], format="fltp", layout="mono")
    frame.sample_rate = RATE
    file = io.BytesIO()
    with av.open(file, "w", format="mp3") as container:
        stream = container.add_stream("mp3", rate=RATE, layout="mono")
        stream.bit_rate = _MP3_BITS_PER_SECOND
        container.mux([*stream.encode(frame), *stream.encode(None)])
    return file.getvalue()
