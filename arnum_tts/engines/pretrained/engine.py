"""Any text-to-speech model of the transformers library, and the preset for ArTST."""

from dataclasses import replace
from functools import cached_property, partial
from pathlib import Path
from typing import Any

from arnum_tts.engines.base import EngineConfig, is_on, on_or_off, whole_number
from arnum_tts.engines.pretrained.checkpoint import Checkpoint
from arnum_tts.engines.pretrained.speakers import speaker_embedding
from arnum_tts.engines.pretrained.tokenizer import Tokenizer
from arnum_tts.errors import ClipError, InputError
from arnum_tts.listening.sources import wav_bytes
from arnum_tts.storage import digest

ARTST = {
    "model": "MBZUAI/speecht5_tts_clartts_ar",
    "speakers": "herwoww/arabic_xvector_embeddings",
}
ARTST_VOICE = "105"


class Transformers:
    def __init__(self, config: EngineConfig, name: str = "transformers") -> None:
        self._options = options = config.read(
            model="",
            vocoder="microsoft/speecht5_hifigan",
            speakers="",
            split="validation",
            normalize="",
            max_new_tokens="",
            device="cpu",
        )
        if not options["model"]:
            raise InputError("name a Hub model or a folder: --option model=facebook/mms-tts-ara")
        self._name, self._voice = name, config.voice or ""
        self._model, self._vocoder = Checkpoint(options["model"]), Checkpoint(options["vocoder"])
        normalize = is_on("normalize", options["normalize"]) if options["normalize"] else None
        self._tokenizer = Tokenizer(options["model"], normalize)
        self.read = self._tokenizer.read

    @cached_property
    def settings(self) -> dict[str, str]:
        settings = {
            "name": self._name,
            "voice": Path(self._voice).stem,
            "model": self._model.identity(),
            "device": self._options["device"],
        }
        if (normalizes := Tokenizer.normalizes(self._tokenizer.loaded)) is not None:
            settings["normalize"] = on_or_off(normalizes)
        if self._options["max_new_tokens"]:
            settings["max_new_tokens"] = self._options["max_new_tokens"]
        if self._config.model_type == "speecht5":
            settings["vocoder"] = self._vocoder.identity()
            settings["speaker"] = digest(self._embedding.tolist())[:12]
        return settings

    def speak(self, text: str, language: str, seed: int) -> bytes:
        import torch

        pipeline, arguments = self._pipeline, self._arguments()
        if not self.read(text, language).tokens:
            raise ClipError("the tokenizer leaves nothing of the text")
        # SpeechT5 keeps dropout on as it speaks, and VITS draws noise.
        with torch.random.fork_rng(devices=[]):
            torch.manual_seed(seed)
            spoken = pipeline(text, **arguments)
        return wav_bytes(spoken["audio"], spoken["sampling_rate"])

    def _arguments(self) -> dict[str, dict[str, object]]:
        import torch

        forward: dict[str, object] = {}
        arguments = {"forward_params": forward}
        if most := self._options["max_new_tokens"]:
            arguments["generate_kwargs"] = {"max_new_tokens": whole_number("max_new_tokens", most)}
        speakers = getattr(self._config, "num_speakers", None) or 1
        if self._config.model_type == "speecht5":
            forward["speaker_embeddings"] = torch.from_numpy(self._embedding)
        elif self._config.model_type == "vits" and speakers > 1:
            forward["speaker_id"] = whole_number("the voice", self._voice or "0", most=speakers - 1)
        elif self._voice:
            raise InputError(f"--voice cannot choose a voice of {self._model.location}")
        return arguments

    @cached_property
    def _config(self) -> Any:
        from transformers import AutoConfig

        return self._model.load("a model", AutoConfig.from_pretrained, trust_remote_code=False)

    @cached_property
    def _embedding(self) -> Any:
        speakers, split = self._options["speakers"], self._options["split"]
        return speaker_embedding(self._voice, speakers, split, self._config.speaker_embedding_dim)

    @cached_property
    def _pipeline(self) -> Any:
        from transformers import SpeechT5HifiGan, pipeline

        parts = {"tokenizer": self._tokenizer.loaded, "device": self._options["device"]}
        if self._config.model_type == "speecht5":
            parts["vocoder"] = self._vocoder.load("a vocoder", SpeechT5HifiGan.from_pretrained)
        make = partial(pipeline, "text-to-audio", trust_remote_code=False)
        loaded = self._model.load("a text-to-speech model", make, **parts)
        if loaded.vocoder:
            loaded.vocoder.to(loaded.device)
        return loaded


def artst(config: EngineConfig) -> Transformers:
    preset = replace(config, voice=config.voice or ARTST_VOICE, options={**ARTST, **config.options})
    return Transformers(preset, "artst")
