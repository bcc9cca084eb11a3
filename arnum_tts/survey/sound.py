"""Making every clip alike in format and level, and the beeps of the attention checks."""

from pathlib import Path

import numpy as np

from arnum_tts.listening.audio import RATE, Samples, audible, decode
from arnum_tts.listening.sources import wav_bytes

# The level of active speech that is usual in listening tests. It leaves room for the peaks.
LEVEL_DB = -26
_FRAME = RATE // 50
_PAUSE_DB = 20
# The K-weighting of ITU-R BS.1770: a treble shelf, and a cut below the voice.
_SHELF_HZ, _SHELF_DB, _CUT_HZ = 1_500, 4, 38
# Wireless earphones swallow the start of a sound.
_LEAD_IN = RATE // 4
_BEEP_HZ, _BEEP_SAMPLES, _BEEP_EVERY = 520, RATE // 4, RATE * 7 // 10
BEEP_COUNTS = (2, 3, 4, 5)


def evened(path: Path) -> bytes:
    """A new WAV file made from the samples alone, so that no tag comes along."""
    return _at_level(audible(decode(path).samples))


def beeps(count: int) -> bytes:
    """Every count is as long as the largest, or the file's size would be the answer."""
    time = np.arange(_BEEP_SAMPLES) / RATE
    beep = np.sin(2 * np.pi * _BEEP_HZ * time) * np.hanning(_BEEP_SAMPLES)
    slots = np.zeros((max(BEEP_COUNTS), _BEEP_EVERY), np.float32)
    slots[:count, :_BEEP_SAMPLES] = beep
    return _at_level(slots.ravel())


def _at_level(samples: Samples) -> bytes:
    frames = _as_the_ear_weighs(np.pad(samples, (0, -len(samples) % _FRAME))).reshape(-1, _FRAME)
    power = np.square(frames, dtype=np.float64).mean(axis=1)
    # Pauses are left out, or an engine that pauses more would come out louder.
    active = power[power >= power.mean() * 10 ** (-_PAUSE_DB / 10)].mean()
    gain = 10 ** (LEVEL_DB / 20) / np.sqrt(active)
    return wav_bytes(np.pad(samples * gain, (_LEAD_IN, 0)), RATE)


def _as_the_ear_weighs(samples: Samples) -> Samples:
    """At the same power, a bright voice sounds louder than a dull one."""
    hertz = np.fft.rfftfreq(len(samples), 1 / RATE)
    treble, lift = (hertz / _SHELF_HZ) ** 4, 10 ** (_SHELF_DB / 20)
    shelf = np.sqrt(lift * (1 + lift * treble) / (lift + treble))
    spectrum = np.fft.rfft(samples) * shelf * hertz**2 / (hertz**2 + _CUT_HZ**2)
    return np.fft.irfft(spectrum, len(samples)).astype(np.float32)
