"""Decoding a clip, and finding the speech in it."""

import io
from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple

import av
import numpy as np
from faster_whisper.vad import get_vad_model
from numpy.typing import NDArray

from arnum_tts.errors import ClipError

RATE = 16_000
MAX_CLIP_SECONDS = 1_800
VAD_FRAME = 512

Samples = NDArray[np.float32]

# Playlists and the like, which would open other files or addresses, are not audio files.
_FORMATS = "wav,w64,mp3,flac,ogg,aiff,mov,aac,matroska,caf,asf,amr,au"
_SUFFIXES = {"mov": "m4a", "matroska": "webm", "asf": "wma", "w64": "wav"}
_SILENT_PEAK = 10 ** (-66 / 20)
_QUIET_PEAK = 0.1
SPEECH_PROBABILITY = 0.5
_SHORTEST_SPEECH_FRAMES = 3
_EDGE_LEVEL = 0.005
_EDGE_KEPT = RATE // 5
_PIECE_SECONDS = (6, 20)


class Clip(NamedTuple):
    """Mono samples at 16 kHz, and the file extension that suits the clip's format."""

    samples: Samples
    suffix: str


def decode(source: Path | bytes) -> Clip:
    """Unlike faster-whisper's own reader, this one does not skip over damage in silence."""
    content = source if isinstance(source, bytes) else source.read_bytes()
    if not content:
        raise ClipError("the clip is empty")
    resampler = av.AudioResampler(format="s16", layout="mono", rate=RATE)
    pieces, length = [np.zeros(0, np.int16)], 0
    try:
        with av.open(io.BytesIO(content), "r", options={"format_whitelist": _FORMATS}) as container:
            name = container.format.name.partition(",")[0]
            if not container.streams.audio:
                raise ClipError("the file holds no audio")
            for frame in container.decode(audio=0):
                frame.pts = None
                for piece in resampler.resample(frame):
                    pieces.append(piece.to_ndarray()[0])
                    length += piece.samples
                if length > MAX_CLIP_SECONDS * RATE:
                    raise ClipError(f"the clip is over the limit of {MAX_CLIP_SECONDS} s")
            pieces += [piece.to_ndarray()[0] for piece in resampler.resample(None)]
    except (av.FFmpegError, ValueError) as error:
        cause = getattr(error, "strerror", error)
        raise ClipError(f"the clip is corrupt or not audio: {cause}") from error
    samples = np.concatenate(pieces).astype(np.float32) / np.float32(2**15)
    if not samples.size:
        raise ClipError("the clip is empty")
    return Clip(samples, "." + _SUFFIXES.get(name, name))


def audible(samples: Samples) -> Samples:
    """The samples without any constant offset, and turned up if they are very quiet."""
    centred: Samples = samples - samples.mean()
    peak = float(np.abs(centred).max())
    if peak < _SILENT_PEAK:
        raise ClipError("the clip is silent")
    return centred * np.float32(0.5 / peak) if peak < _QUIET_PEAK else centred


def speech_probabilities(samples: Samples) -> Samples:
    """Silero's belief that someone speaks, for each `VAD_FRAME` samples."""
    return np.ravel(get_vad_model()(np.pad(samples, (0, -len(samples) % VAD_FRAME))))


def speech_in(clip: Clip) -> Samples:
    """What Whisper should hear. It invents text for silence, hum and hiss, so those are refused."""
    samples = audible(clip.samples)
    if not _holds_speech(speech_probabilities(samples)):
        raise ClipError("the clip holds no speech")
    return _trimmed(samples)


def cut_at_pauses(samples: Samples) -> Iterator[Samples]:
    """A long clip in pieces that fit Whisper's window, leaving out those without speech."""
    probabilities = speech_probabilities(samples)
    # Averaged over half a second, so that the gap between sentences beats one inside a number.
    talk = np.convolve(probabilities, np.hanning(RATE // 2 // VAD_FRAME), "same")
    shortest, longest = (seconds * RATE // VAD_FRAME for seconds in _PIECE_SECONDS)
    start = 0
    while start < len(talk):
        end = len(talk)
        if end - start > longest:
            end = start + shortest + int(talk[start + shortest : start + longest].argmin())
        if _holds_speech(probabilities[start:end]):
            yield _trimmed(samples[start * VAD_FRAME : end * VAD_FRAME])
        start = end


def _holds_speech(probabilities: Samples) -> bool:
    return bool((probabilities > SPEECH_PROBABILITY).sum() >= _SHORTEST_SPEECH_FRAMES)


def _trimmed(samples: Samples) -> Samples:
    level = np.abs(samples)
    sound = np.flatnonzero(level >= level.max() * _EDGE_LEVEL)
    return samples[max(0, sound[0] - _EDGE_KEPT) : sound[-1] + _EDGE_KEPT]
