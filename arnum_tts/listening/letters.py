"""A second opinion for the cross-check: which letters sound in each 20 ms of the encoder's states.

Whisper's decoder leans on what is likely to be said, and so misreads robotic speech. This linear
layer (CTC, fitted by `benchmarks/fit_letters.py`) knows no words, only sounds.
"""

import re
import unicodedata
from collections.abc import Sequence
from pathlib import Path

import torch
from safetensors.torch import load_file
from torch import Tensor
from torch.nn import functional

from arnum_tts.listening.audio import Samples

# Letters that sound alike, in either language, share a class. Class 0 is CTC's blank.
_CLASSES = (
    "اآى", "ءئؤأإ", "ب", "پ", "تٹط", "ة", "ث", "ج", "چ", "ح", "خ", "دڈض", "ذظ", "رڑ", "زژ", "سص",
    "ش", "ع", "غ", "ف", "ق", "كک", "گ", "ل", "م", "ن", "ں", "هہھۂ", "و", "يی", "ے",
)  # fmt: skip
_CLASS_OF = {letter: n for n, letters in enumerate(_CLASSES, 1) for letter in letters}
CLASS_COUNT = len(_CLASSES) + 1
CONTEXT_FRAMES = 3
WEIGHTS = Path(__file__).with_name("letters.safetensors")


def letter_classes(text: str) -> list[int]:
    text = re.sub("مائ", "مئ", unicodedata.normalize("NFKC", text))
    return [_CLASS_OF[letter] for letter in text if letter in _CLASS_OF]


def letter_scores(states: Tensor, weight: Tensor, bias: Tensor) -> Tensor:
    """Log-probabilities of shape (frames, clips, classes), for states (clips, frames, width)."""
    logits = functional.conv1d(states.transpose(1, 2), weight, bias, padding="same")
    return logits.permute(2, 0, 1).log_softmax(-1)


def log_likelihoods(scores: Tensor, frames: Sequence[int], texts: Sequence[str]) -> Tensor:
    """How well each clip's first `frames` fit its text, over all alignments."""
    labels = [letter_classes(text) for text in texts]
    targets = torch.tensor([label for row in labels for label in row], dtype=torch.long)
    lengths = torch.tensor([len(row) for row in labels])
    return -functional.ctc_loss(scores, targets, torch.tensor(frames), lengths, reduction="none")


class LetterLayer:
    def __init__(self) -> None:
        self._weights = {name: tensor.float() for name, tensor in load_file(WEIGHTS).items()}

    @torch.inference_mode()
    def fit(self, states: Samples, sentences: Sequence[str]) -> dict[str, float]:
        """Each sentence's log-likelihood; minus infinity when the clip is too short for it."""
        scores = letter_scores(torch.from_numpy(states)[None], **self._weights)
        copies = scores.expand(-1, len(sentences), -1)
        found = log_likelihoods(copies, [len(scores)] * len(sentences), sentences)
        return dict(zip(sentences, found.tolist(), strict=True))
