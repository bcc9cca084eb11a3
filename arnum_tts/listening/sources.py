"""The many shapes in which Python users hold audio, reduced to a path or a file's bytes."""

import io
import os
import wave
from collections.abc import Mapping
from pathlib import Path
from typing import Any

from arnum_tts.errors import InputError

AudioSource = Path | bytes
AUDIO_SUFFIXES = (
    *(".wav", ".wave", ".mp3", ".flac", ".ogg", ".oga", ".opus", ".aiff", ".aif", ".aifc"),
    *(".m4a", ".mp4", ".aac", ".webm", ".caf", ".wma", ".amr", ".au", ".pcm"),
)
_MOST_CHANNELS = 32


def audio_source(audio: Any, sampling_rate: int | None = None) -> AudioSource:
    """From a path, bytes, samples with their rate, or a row of a `datasets` audio column."""
    if isinstance(audio, bytes | bytearray | memoryview):
        return bytes(audio)
    if isinstance(audio, str | os.PathLike):
        return Path(audio)
    if hasattr(audio, "read"):
        return bytes(audio.read())
    if hasattr(audio, "get_all_samples"):
        decoded = audio.get_all_samples()
        return wav_bytes(decoded.data, decoded.sample_rate)
    if isinstance(audio, Mapping):
        for key in ("array", "audio", "raw", "bytes", "path"):
            if audio.get(key) is not None:
                return audio_source(audio[key], audio.get("sampling_rate", sampling_rate))
        raise InputError(f"audio needs an array, bytes or a path; this has {sorted(audio)}")
    if isinstance(audio, tuple) and len(audio) == 2:
        samples, rate = audio if hasattr(audio[0], "__len__") else reversed(audio)
        return wav_bytes(samples, rate)
    if not hasattr(audio, "__len__"):
        raise InputError(f"a {type(audio).__name__} is not audio")
    if sampling_rate is None:
        raise InputError("audio samples need their sampling rate: give (samples, rate)")
    return wav_bytes(audio, sampling_rate)


def wav_bytes(samples: Any, rate: int) -> bytes:
    """A mono 16-bit WAV file, from floats or PCM integers with channels on either axis."""
    import numpy as np

    if hasattr(samples, "detach"):
        samples = samples.detach().cpu()
        samples = samples.float() if samples.is_floating_point() else samples
    array = np.atleast_1d(np.squeeze(samples))
    if array.dtype.kind not in "fiu" or array.ndim > 2:
        raise InputError(f"samples of type {array.dtype} and shape {array.shape} are not audio")
    if not 1_000 <= rate <= 768_000:
        raise InputError(f"{rate} is not a sampling rate in Hz")
    if array.dtype.kind == "u":
        array = array / (np.iinfo(array.dtype).max / 2) - 1
    elif array.dtype.kind == "i":
        array = array / 2**15
    if array.ndim == 2 and array.size:
        if min(array.shape) > _MOST_CHANNELS:
            raise InputError(f"samples of shape {array.shape} are not one clip")
        array = array.mean(axis=int(np.argmin(array.shape)))
    array = np.nan_to_num(array.astype(np.float32), posinf=0, neginf=0)
    # Whatever is too loud for 16 bits is scaled down, never clipped.
    array *= 2**15 / max(1.0, np.abs(array).max(initial=0))
    file = io.BytesIO()
    with wave.open(file, "wb") as writer:
        writer.setparams((1, 2, int(rate), 0, "NONE", ""))
        writer.writeframes(array.round().clip(max=2**15 - 1).astype("<i2").tobytes())
    return file.getvalue()
