"""A program that turns a transformers Whisper checkpoint into the listener's model folder."""

import sys
from pathlib import Path
from typing import Any

import torch
from ctranslate2.converters import TransformersConverter
from safetensors.torch import save_file
from transformers import AutoConfig, AutoTokenizer
from transformers.utils import logging

from arnum_tts.listening.models import CROSS_CHECKER, DECODER_WEIGHTS, PRESETS

_VOCABULARIES = {51865: "small", 51866: "large-v3-turbo"}


class _Converter(TransformersConverter):  # type: ignore[misc]
    """Keeps a copy of the decoder's weights, and takes the tokenizer that it is handed."""

    decoder: dict[str, Any]
    tokenizer: Any

    def load_model(self, *arguments: Any, **options: Any) -> Any:
        model = super().load_model(*arguments, **options)
        # Copied now, because the converter quantises the model's own tensors in place.
        weights = model.model.decoder.state_dict()
        self.decoder = {
            name: tensor.to(torch.float16, copy=True) for name, tensor in weights.items()
        }
        return model

    def load_tokenizer(self, *arguments: Any, **options: Any) -> Any:
        return self.tokenizer


def convert(folder: Path, location: str, revision: str | None = None) -> None:
    config = AutoConfig.from_pretrained(location, revision=revision)
    if config.model_type != "whisper" or config.vocab_size < min(_VOCABULARIES):
        raise ValueError("it is not a multilingual Whisper model")
    converter = _Converter(location, revision=revision)
    converter.tokenizer = _tokenizer(location, revision, config.vocab_size)
    converter.convert(str(folder), quantization="int8")
    converter.tokenizer.backend_tokenizer.save(str(folder / "tokenizer.json"))
    (folder / "preprocessor_config.json").write_text(f'{{"feature_size": {config.num_mel_bins}}}')
    if f"{location}@{revision}" == PRESETS[CROSS_CHECKER]:
        heads = {"heads": str(config.decoder_attention_heads)}
        save_file(converter.decoder, folder / DECODER_WEIGHTS, heads)


def _tokenizer(location: str, revision: str | None, size: int) -> Any:
    """A training checkpoint often has no tokenizer; it then uses that of its base model."""
    files = ("tokenizer.json", "vocab.json")
    if revision is None and not any(Path(location, name).exists() for name in files):
        location, _, revision = PRESETS[_VOCABULARIES.get(size, "small")].partition("@")
    return AutoTokenizer.from_pretrained(location, revision=revision)


if __name__ == "__main__":
    logging.set_verbosity_error()  # type: ignore[no-untyped-call]
    try:
        convert(Path(sys.argv[1]), *sys.argv[2:])
    except (OSError, ValueError) as error:
        print(str(error).splitlines()[0])
        sys.exit(1)
