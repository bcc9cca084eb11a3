"""How much sound a numeral adds to its sentence."""

from collections.abc import Sequence

import numpy as np

from arnum_tts.diagnosis.records import Estimate
from arnum_tts.listening.audio import RATE, Samples, audible
from arnum_tts.scoring.statistics import ALPHA

FRAME_SECONDS = 0.01
_FRAME = round(RATE * FRAME_SECONDS)
_PAUSE_LEVEL = 10 ** (-30 / 20)
_LOUD_PERCENTILE = 95


def seconds_of_sound(samples: Samples) -> float:
    """Padding and pauses do not count, so a numeral that becomes a pause adds nothing."""
    sound = audible(samples)
    frames = np.pad(sound, (0, -len(sound) % _FRAME)).reshape(-1, _FRAME)
    levels = frames.std(axis=1)
    # Measured on the frames near the loudest, so that long padding does not lower it.
    loud = np.percentile(levels[levels >= levels.max() * _PAUSE_LEVEL], _LOUD_PERCENTILE)
    return round(int((levels > loud * _PAUSE_LEVEL).sum()) * FRAME_SECONDS, 2)


def letters_in(text: str) -> int:
    return sum(map(str.isalnum, text))


def mean_of(values: Sequence[float]) -> Estimate:
    """With Student's interval."""
    from scipy.special import stdtrit

    mean, count = float(np.mean(values)), len(values)
    if count == 1:
        return Estimate(mean=mean, interval=None, sentences=1)
    reach = float(stdtrit(count - 1, 1 - ALPHA / 2) * np.std(values, ddof=1) / count**0.5)
    return Estimate(mean=mean, interval=(mean - reach, mean + reach), sentences=count)
