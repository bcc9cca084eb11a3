"""Voice activity: the part of a clip in which someone speaks."""

import numpy as np

from arnum_tts.listening.audio import (
    RATE,
    SPEECH_PROBABILITY,
    VAD_FRAME,
    Samples,
    audible,
    speech_probabilities,
)

# A gap this short lies between two words, and is a part of speaking.
_LONGEST_GAP_FRAMES = int(0.3 * RATE / VAD_FRAME)


def speech_of(samples: Samples) -> Samples:
    """The speech, joined up. Raises ClipError for digital silence."""
    samples = audible(samples)
    speaking = speech_probabilities(samples) > SPEECH_PROBABILITY
    frames = np.flatnonzero(speaking)
    steps = np.diff(frames)
    for gap in np.flatnonzero((steps > 1) & (steps <= _LONGEST_GAP_FRAMES + 1)):
        speaking[frames[gap] : frames[gap + 1]] = True
    return samples[np.repeat(speaking, VAD_FRAME)[: len(samples)]]
