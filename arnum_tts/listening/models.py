"""Finding a Whisper model, and converting it once from its publisher's weights."""

import re
import shutil
import subprocess
import sys
from pathlib import Path
from typing import NamedTuple

from filelock import FileLock

from arnum_tts.errors import ArnumError, InputError
from arnum_tts.progress import log
from arnum_tts.storage import PARTIAL_SUFFIX, cache_folder, digest, weights_digest

DEFAULT_LISTENER = "small"
# The cross-check is fitted and calibrated on this model, so it uses it whatever the listener.
CROSS_CHECKER = "small"
# Pinned, so that a score does not move with the Hub, and a cached model needs no network.
PRESETS = {
    "tiny": "openai/whisper-tiny@169d4a4341b33bc18d8881c4b69c2e104e1cc0af",
    "base": "openai/whisper-base@e37978b90ca9030d5170a5c07aadb050351a65bb",
    "small": "openai/whisper-small@973afd24965f72e36ca33b3055d56a652f456b4d",
    "medium": "openai/whisper-medium@abdf7c39ab9d0397620ccaea8974cc764cd0953e",
    "large-v3-turbo": "openai/whisper-large-v3-turbo@41f01f3fe87f28c78e2fbf8b568835947dd65ed9",
}
DECODER_WEIGHTS = "decoder.safetensors"
_CONVERSION = 1


class WhisperSource(NamedTuple):
    """A Hub repository at a commit, or a folder with a hash of its content."""

    location: str
    revision: str
    is_folder: bool = False

    def __str__(self) -> str:
        return f"{'folder' if self.is_folder else self.location}@{self.revision[:10]}"


def resolve(name: str) -> WhisperSource:
    if name not in PRESETS and (folder := Path(name).expanduser()).is_dir():
        if not (folder / "config.json").is_file():
            raise InputError(f"{folder} is not a Whisper model: it has no config.json")
        return WhisperSource(str(folder.resolve()), weights_digest(folder), is_folder=True)
    repository, _, revision = PRESETS.get(name, name).partition("@")
    if not re.fullmatch(r"\w[\w.-]*/[\w.-]+", repository):
        raise InputError(
            f"unknown listener {name!r}; give {', '.join(PRESETS)}, a Hub name or a folder"
        )
    if not re.fullmatch("[0-9a-f]{40}", revision):
        revision = _commit_of(repository, revision or "main")
    return WhisperSource(repository, revision)


def converted(source: WhisperSource) -> Path:
    """The folder that CTranslate2 loads. Other processes wait for one conversion."""
    if source.is_folder and Path(source.location, "model.bin").is_file():
        if not Path(source.location, "tokenizer.json").is_file():
            raise InputError(f"{source.location} is a converted model without its tokenizer.json")
        return Path(source.location)
    folder = cache_folder("models") / digest(source.revision, _CONVERSION)[:16]
    if folder.is_dir():
        return folder
    folder.parent.mkdir(parents=True, exist_ok=True)
    with FileLock(folder.with_suffix(".lock")):
        if not folder.is_dir():
            log.info(f"Fetching and converting {source.location}. This happens once.")
            partial = folder.with_suffix(PARTIAL_SUFFIX)
            shutil.rmtree(partial, ignore_errors=True)
            _convert_apart(source, partial)
            partial.rename(folder)
    return folder


def _convert_apart(source: WhisperSource, folder: Path) -> None:
    """Convert in another process, which takes its gigabytes of memory with it when it ends."""
    revision = [] if source.is_folder else [source.revision]
    module = "arnum_tts.listening.conversion"
    command = [sys.executable, "-P", "-m", module, str(folder), source.location, *revision]
    finished = subprocess.run(command, stdout=subprocess.PIPE, text=True, check=False)
    if finished.returncode:
        cause = finished.stdout.strip() or f"exit status {finished.returncode}"
        raise ArnumError(f"cannot use {source.location} as a Whisper listener: {cause}")


def _commit_of(repository: str, revision: str) -> str:
    from huggingface_hub import hf_hub_download

    try:
        return Path(hf_hub_download(repository, "config.json", revision=revision)).parent.name
    except (OSError, ValueError) as error:
        raise ArnumError(
            f"the listener {repository} is no folder, and cannot be fetched from huggingface.co "
            f"({type(error).__name__})"
        ) from error
