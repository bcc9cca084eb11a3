"""Whether one voice speaks throughout a clip, by a speaker-embedding model."""

from functools import cached_property
from typing import Any

import numpy as np

from arnum_tts.engines.pretrained.checkpoint import Checkpoint
from arnum_tts.errors import ArnumError
from arnum_tts.listening.audio import RATE, Samples

_WINDOW = int(1.5 * RATE)
_SHORTEST_WINDOW = RATE
_WINDOWS_A_BATCH = 16


class SpeakerModel:
    """Any `AutoModelForAudioXVector`. Its weights are loaded when the first clip needs them."""

    def __init__(self, name: str) -> None:
        self._checkpoint = Checkpoint(name)

    def identity(self) -> str:
        return self._checkpoint.identity()

    def similarity(self, speech: Samples) -> float | None:
        """How alike the clip's two least alike voices are; None when it is too short to tell."""
        count = max(2, len(speech) // _WINDOW)
        length = len(speech) // count
        if length < _SHORTEST_WINDOW:
            return None
        windows = speech[: count * length].reshape(count, length)
        batches = np.split(windows, range(_WINDOWS_A_BATCH, count, _WINDOWS_A_BATCH))
        return round(split_similarity(np.concatenate([self._embed(b) for b in batches])), 3)

    def _embed(self, windows: Samples) -> Samples:
        import torch

        features, model = self._loaded
        inputs = features(list(windows), sampling_rate=RATE, return_tensors="pt")
        with torch.inference_mode():
            return np.asarray(model(**inputs.to(model.device)).embeddings.float().cpu())

    @cached_property
    def _loaded(self) -> tuple[Any, Any]:
        import torch
        from transformers import AutoFeatureExtractor, AutoModelForAudioXVector

        load, what = self._checkpoint.load, "a speaker-embedding model"
        model, loading = load(
            what, AutoModelForAudioXVector.from_pretrained, output_loading_info=True
        )
        # transformers would give a speech recogniser a random speaker head, and only warn.
        if any(key.startswith("tdnn.") for key in loading["missing_keys"]):
            raise ArnumError(f"{self._checkpoint.location} is not trained to tell speakers apart")
        features = load(what, AutoFeatureExtractor.from_pretrained)
        return features, model.to("cuda" if torch.cuda.is_available() else "cpu").eval()


def split_similarity(embeddings: Samples) -> float:
    """The cosine between two groups' means, each gathered around one of the least alike pair.

    Means are steadier than single windows, of which a long clip always has some odd pair.
    """
    units = _unit(embeddings)
    cosines = units @ units.T
    first, second = np.unravel_index(cosines.argmin(), cosines.shape)
    nearer_first = cosines[first] > cosines[second]
    if nearer_first.all() or not nearer_first.any():
        return float(cosines.min())
    return float(_unit(units[nearer_first].mean(0)) @ _unit(units[~nearer_first].mean(0)))


def _unit(vectors: Samples) -> Samples:
    units: Samples = vectors / np.linalg.norm(vectors, axis=-1, keepdims=True)
    return units
