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
from faster_whisper.transcribe import get_compression_ratio, get_suppressed_tokens

from arnum_tts.listening import decoding
from arnum_tts.listening.audio import RATE, Samples, cut_at_pauses

FULL_WINDOW = 30
_SHORTEST_WINDOW = 4
_FRAMES_A_SECOND = 100
_MOST_TOKENS = 440
_TOKENS_A_SECOND = 16
# Whisper's own test for a repetition loop.
_LOOP_COMPRESSION = 2.4
_MOST_WORKERS = 4


def window_for(samples: Samples) -> int:
    """Whole seconds, so that clips of like length share a batch without changing each other."""
    needed = math.ceil(len(samples) / RATE + decoding.MARGIN_SECONDS)
    return min(max(needed, _SHORTEST_WINDOW), FULL_WINDOW)


def usable_cores() -> int:
    affinity = getattr(os, "sched_getaffinity", None)
    return len(affinity(0)) if affinity else os.cpu_count() or 1


class Whisper:
    """Safe to call from `workers` threads at once, which is faster than one call on all cores."""

    def __init__(self, folder: Path) -> None:
        self.folder = folder
        on_cpu = decoding.device() == "cpu"
        self.workers = min(usable_cores(), _MOST_WORKERS) if on_cpu else 1
        self.vocabulary = tokenizers.Tokenizer.from_file(str(folder / "tokenizer.json"))
        self._model = ctranslate2.models.Whisper(
            str(folder),
            device=decoding.device(),
            compute_type=decoding.compute_type(),
            inter_threads=self.workers,
            intra_threads=max(1, usable_cores() // self.workers),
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
        window = window_for(clips[0])
        limit = min(_TOKENS_A_SECOND * window, _MOST_TOKENS)
        answers = self._generate(states, language, limit)
        for index, (_, looped) in enumerate(answers):
            if looped and window < FULL_WINDOW:
                again = self._generate([self.encode(clips[index], FULL_WINDOW)], language, limit)[0]
                answers[index] = again
        return [text for text, _ in answers]

    def transcribe_long(self, samples: Samples, language: str) -> str:
        texts = (
            self.transcribe([piece], [self.encode(piece, window_for(piece))], language)[0]
            for piece in cut_at_pauses(samples)
        )
        return " ".join(filter(None, texts))

    def _generate(
        self, states: Sequence[Samples], language: str, limit: int
    ) -> list[tuple[str, bool]]:
        tokenizer = self.tokenizer(language)
        results = self._model.generate(
            ctranslate2.StorageView.from_array(np.stack(states)),
            [self.prompt(language)] * len(states),
            beam_size=decoding.BEAM,
            # CTranslate2 stops at half of this.
            max_length=2 * limit,
            suppress_tokens=get_suppressed_tokens(tokenizer, [-1]),
        )
        answers = []
        for result in results:
            tokens = result.sequences_ids[0]
            text = tokenizer.decode(tokens).strip()
            looped = len(tokens) >= limit or get_compression_ratio(text) > _LOOP_COMPRESSION
            answers.append((text, looped))
        return answers
