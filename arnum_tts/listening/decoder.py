"""Whisper's decoder, made to score many given sentences in one pass.

CTranslate2 repeats all the work for each sentence. Here they form a tree of shared beginnings,
each token attends to its own ancestors, and the audio's keys and values are worked out once.
"""

from collections.abc import Sequence
from pathlib import Path

import numpy as np
import torch
from safetensors import safe_open
from safetensors.torch import load_file
from torch import Tensor
from torch.nn import functional

from arnum_tts.listening import decoding
from arnum_tts.listening.audio import Samples

# Keys and values of the audio, for each layer.
Memory = list[tuple[Tensor, Tensor]]


class TreeDecoder:
    def __init__(self, weights: Path) -> None:
        self._device = decoding.device() if torch.cuda.is_available() else "cpu"
        # The weights stay at 16 bits and are widened as they are used, which halves the memory.
        self._weights = load_file(weights, self._device)
        with safe_open(weights, "pt") as file:
            self._heads = int(file.metadata()["heads"])
        self._layers = sum(name.endswith("fc1.weight") for name in self._weights)
        self.longest = len(self._weights["embed_positions.weight"])

    @torch.inference_mode()
    def remember(self, states: Samples) -> Memory:
        audio = torch.from_numpy(states).to(self._device)
        return [self._keys_values(audio, f"layers.{n}.encoder_attn") for n in range(self._layers)]

    @torch.inference_mode()
    def score(
        self, sentences: Sequence[Sequence[int]], memory: Memory, rivals: Sequence[int]
    ) -> list[Samples]:
        """For each sentence, the log-probability of every token after the first.

        Probabilities are shared out among the sentences' own tokens and `rivals` alone.
        """
        nodes: dict[tuple[int, int], int] = {}
        paths = []
        for sentence in sentences:
            path = [-1]
            for token in sentence[:-1]:
                path.append(nodes.setdefault((path[-1], token), len(nodes)))
            paths.append(path[1:])
        sees = np.eye(len(nodes), dtype=bool)
        for (parent, _), node in nodes.items():
            if parent >= 0:
                sees[node] |= sees[parent]
        hidden = self._run([token for _, token in nodes], torch.from_numpy(sees), memory)
        allowed = np.union1d(rivals, [token for sentence in sentences for token in sentence])
        scores = (hidden @ self._embed(allowed.tolist()).T).log_softmax(-1).cpu().numpy()
        return [
            scores[path, allowed.searchsorted(sentence[1:])]
            for path, sentence in zip(paths, sentences, strict=True)
        ]

    def _run(self, tokens: list[int], sees: Tensor, memory: Memory) -> Tensor:
        sees = sees.to(self._device)
        hidden = self._embed(tokens) + self._weights["embed_positions.weight"][sees.sum(1) - 1]
        for number, audio in enumerate(memory):
            layer = f"layers.{number}"
            normed = self._norm(hidden, f"{layer}.self_attn_layer_norm")
            own = self._keys_values(normed, f"{layer}.self_attn")
            hidden += self._attend(normed, own, f"{layer}.self_attn", sees)
            normed = self._norm(hidden, f"{layer}.encoder_attn_layer_norm")
            hidden += self._attend(normed, audio, f"{layer}.encoder_attn")
            normed = self._norm(hidden, f"{layer}.final_layer_norm")
            widened = functional.gelu(self._linear(normed, f"{layer}.fc1"))
            hidden += self._linear(widened, f"{layer}.fc2")
        return self._norm(hidden, "layer_norm")

    def _embed(self, tokens: list[int]) -> Tensor:
        return self._weights["embed_tokens.weight"][tokens].float()

    def _parameters(self, name: str) -> list[Tensor]:
        found = (self._weights.get(f"{name}.{part}") for part in ("weight", "bias"))
        return [tensor.float() for tensor in found if tensor is not None]

    def _linear(self, hidden: Tensor, name: str) -> Tensor:
        return functional.linear(hidden, *self._parameters(name))

    def _norm(self, hidden: Tensor, name: str) -> Tensor:
        weight, bias = self._parameters(name)
        return functional.layer_norm(hidden, weight.shape, weight, bias)

    def _by_head(self, hidden: Tensor, name: str) -> Tensor:
        return self._linear(hidden, name).view(1, len(hidden), self._heads, -1).transpose(1, 2)

    def _keys_values(self, hidden: Tensor, name: str) -> tuple[Tensor, Tensor]:
        return self._by_head(hidden, f"{name}.k_proj"), self._by_head(hidden, f"{name}.v_proj")

    def _attend(
        self, hidden: Tensor, source: tuple[Tensor, Tensor], name: str, sees: Tensor | None = None
    ) -> Tensor:
        queries = self._by_head(hidden, f"{name}.q_proj")
        mixed = functional.scaled_dot_product_attention(queries, *source, attn_mask=sees)
        return self._linear(mixed.transpose(1, 2).reshape(hidden.shape), f"{name}.out_proj")
