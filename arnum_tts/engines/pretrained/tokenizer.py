"""What a tokenizer makes of a text."""

from functools import cached_property
from importlib.util import find_spec
from typing import Any

from arnum_tts.engines.base import UNKNOWN, Reading
from arnum_tts.engines.pretrained.checkpoint import Checkpoint
from arnum_tts.errors import ArnumError, InputError


class Tokenizer:
    def __init__(self, name: str, normalize: bool | None = None) -> None:
        self._checkpoint, self._normalize = Checkpoint(name), normalize

    @cached_property
    def loaded(self) -> Any:
        from transformers import AutoTokenizer

        place = self._checkpoint.location
        tokenizer = self._checkpoint.load(
            "a tokenizer", AutoTokenizer.from_pretrained, trust_remote_code=False
        )
        # Without its files, transformers may hand back a tokenizer that knows no text at all.
        if set(tokenizer.get_vocab()) <= {*tokenizer.all_special_tokens, "▁"}:
            raise InputError(f"{place} holds no tokenizer vocabulary")
        # Without uroman there is only a warning, and the model gets an empty text.
        for flag, package in ("is_uroman", "uroman"), ("phonemize", "phonemizer"):
            if getattr(tokenizer, flag, False) is True and find_spec(package) is None:
                raise ArnumError(f"the tokenizer of {place} needs: pip install {package}")
        if self._normalize is not None:
            if self.normalizes(tokenizer) is None:
                raise InputError(f"the tokenizer of {place} has no normalize switch")
            tokenizer.normalize = self._normalize
        return tokenizer

    @staticmethod
    def normalizes(tokenizer: Any) -> bool | None:
        switch = getattr(tokenizer, "normalize", None)
        return switch if isinstance(switch, bool) else None

    def read(self, text: str, language: str) -> Reading:
        from transformers import VitsTokenizer

        tokenizer = self.loaded
        if isinstance(tokenizer, VitsTokenizer):
            # Its tokens cannot be read back: the blank between letters is itself a letter in MMS.
            letters, _ = tokenizer.prepare_for_tokenization(text)
            seen = "".join(c if c in tokenizer.encoder else UNKNOWN for c in letters)
            return Reading(seen, len(seen))
        tokens = tokenizer.convert_ids_to_tokens(tokenizer.encode(text, add_special_tokens=False))
        seen = tokenizer.convert_tokens_to_string(tokens) if tokens else ""
        if tokenizer.unk_token in tokens:
            seen = seen.replace(tokenizer.unk_token, UNKNOWN)
        return Reading(seen, len(tokens))
