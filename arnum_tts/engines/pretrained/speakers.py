"""Speaker embeddings for SpeechT5."""

from pathlib import Path

import numpy as np
from numpy.typing import NDArray

from arnum_tts.engines.base import whole_number
from arnum_tts.engines.pretrained.checkpoint import Checkpoint
from arnum_tts.errors import InputError

_COLUMNS = ("speaker_embeddings", "xvector")


def speaker_embedding(voice: str, speakers: str, split: str, width: int) -> NDArray[np.float32]:
    """From a .npy file, or from row `voice` of the data set `speakers`."""
    if voice.endswith(".npy"):
        try:
            values = np.load(Path(voice).expanduser())
        except (OSError, ValueError, EOFError) as error:
            raise InputError(f"cannot read the speaker embedding {voice}: {error}") from error
    elif speakers:
        values = _row(voice or "0", speakers, split)
    else:
        raise InputError(
            "SpeechT5 needs a speaker: --voice FILE.npy, or --option speakers=DATASET --voice ROW"
        )
    embedding = np.asarray(values, np.float32).reshape(1, -1)
    if embedding.size != width:
        raise InputError(f"the speaker embedding has {embedding.size} values, not {width}")
    return embedding


def _row(voice: str, speakers: str, split: str) -> object:
    from datasets import load_dataset

    rows = Checkpoint(speakers).load("speaker embeddings", load_dataset, split=split)
    column = next((name for name in _COLUMNS if name in rows.column_names), None)
    if column is None:
        raise InputError(f"{speakers} has no column {' or '.join(_COLUMNS)}")
    return rows[whole_number("the voice, as a row,", voice, most=len(rows) - 1)][column]
