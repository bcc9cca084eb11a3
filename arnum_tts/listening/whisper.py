"""Open transcription: no prompt, no sampling, and a window only a little longer than the clip."""

import math
import os
from collections.abc import Sequence
from pathlib import Path
from typing import Any

import ctranslate2
import numpy as np
import tokenizers
from faster_whisper.feature_extractor import FeatureExtractor
from faster_whisper.tokenizer import Tokenizer
from faster_whisper.transcribe import get_suppressed_tokens

from arnum_tts.listening import decoding, loops
from arnum_tts.listening.audio import RATE, Samples, cut_at_pauses

FULL_WINDOW = 30
_SHORTEST_WINDOW = 4
_FRAMES_A_SECOND = 100
_MOST_TOKENS = 440
_TOKENS_A_SECOND = 12
_MOST_WORKERS = 4


def window_for(samples: Samples) -> int:
    """Whole seconds, so that clips of like length share a batch without changing each other."""
    needed = math.ceil(len(samples) / RATE + decoding.MARGIN_SECONDS)
    return min(max(needed, _SHORTEST_WINDOW), FULL_WINDOW)


def usable_cores() -> int:
    """Ray and batch schedulers state a process's share of the machine in OMP_NUM_THREADS."""
    if (share := os.environ.get("OMP_NUM_THREADS", "")).isdecimal() and int(share):
        return int(share)
    affinity = getattr(os, "sched_getaffinity", None)
    return len(affinity(0)) if affinity else os.cpu_count() or 1


class Whisper:
    """Safe to call from `workers` threads at once, which is faster than one call on all cores."""

    def __init__(self, folder: Path) -> None:
        self.folder = folder
        on_cpu = decoding.device() == "cpu"
        self.workers = min(usable_cores(), _MOST_WORKERS) if on_cpu else 1
        self.threads_each = max(1, usable_cores() // self.workers)
        self.vocabulary = tokenizers.Tokenizer.from_file(str(folder / "tokenizer.json"))
        self._model = ctranslate2.models.Whisper(
            str(folder),
            device=decoding.device(),
            compute_type=decoding.compute_type(),
            inter_threads=self.workers,
            intra_threads=self.threads_each,
        )
        self._features = FeatureExtractor(feature_size=self._model.n_mels)

    def tokenizer(self, language: str) -> Any:
        return Tokenizer(self.vocabulary, multilingual=True, task="transcribe", language=language)

    def prompt(self, language: str) -> list[int]:
        tokenizer = self.tokenizer(language)
        return [*tokenizer.sot_sequence, tokenizer.no_timestamps]

    def encode(self, samples: Samples, window: int) -> Samples:
        """The encoder's states, 50 a second."""
        padded = np.pad(samples, (0, window * RATE - len(samples)))
        features = self._features(padded)[None, :, : window * _FRAMES_A_SECOND]
        view = ctranslate2.StorageView.from_array(np.ascontiguousarray(features))
        return np.array(self._model.encode(view, to_cpu=True), np.float32).squeeze(0)

    def transcribe(
        self, clips: Sequence[Samples], states: Sequence[Samples], language: str
    ) -> list[str]:
        """Transcripts of clips that share a window, given their encoder states."""
        prompt, limit = self.prompt(language), _TOKENS_A_SECOND * (window_for(clips[0]) - 1)
        answers = self._generate(states, language, prompt, limit)
        texts = [
            loops.settled(text, cut_short, len(clip) / RATE)
            for (text, cut_short), clip in zip(answers, clips, strict=True)
        ]
        if looped := [index for index, text in enumerate(texts) if text is None]:
            # With timestamps Whisper notices where the speech ends, but writes fewer numbers right.
            again = self._generate([states[i] for i in looped], language, prompt[:-1], 2 * limit)
            for index, (text, _) in zip(looped, again, strict=True):
                texts[index] = text
        return [text or "" for text in texts]

    def transcribe_long(self, samples: Samples, language: str) -> str:
        texts = (
            self.transcribe([piece], [self.encode(piece, window_for(piece))], language)[0]
            for piece in cut_at_pauses(samples)
        )
        return " ".join(filter(None, texts))

    def _generate(
        self, states: Sequence[Samples], language: str, prompt: list[int], limit: int
    ) -> list[tuple[str, bool]]:
        """Each text, and whether it ran into the limit on tokens."""
        tokenizer, limit = self.tokenizer(language), min(limit, _MOST_TOKENS)
        results = self._model.generate(
            ctranslate2.StorageView.from_array(np.stack(states)),
            [prompt] * len(states),
            beam_size=decoding.BEAM,
            # CTranslate2 stops at half of this.
            max_length=2 * limit,
            suppress_tokens=get_suppressed_tokens(tokenizer, [-1]),
        )
        sequences = [result.sequences_ids[0] for result in results]
        return [(tokenizer.decode(tokens).strip(), len(tokens) >= limit) for tokens in sequences]
