"""Syamjith NK's own 45 sentences, which stay on the Hub or in the user's copy."""

import os
from pathlib import Path

from arnum_tts.errors import ArnumError, InputError
from arnum_tts.sets.item import Item, fingerprint
from arnum_tts.sets.reading import read_items

REPOSITORY = "syamjithnk/arnum-tts"
SENTENCES = "data/sentences.jsonl"
FINGERPRINT = "02869c5dcf26"
LOCAL_COPY = "ARNUM_TTS_ORIGINAL"


def original_items() -> tuple[Item, ...]:
    path = _local_copy() or _download()
    items = read_items(path)
    if fingerprint(items) != FINGERPRINT:
        raise InputError(
            f"{path} is not the original set: its fields have the fingerprint "
            f"{fingerprint(items)}, not {FINGERPRINT}. To use it anyway, pass it as --set FILE."
        )
    return items


def _local_copy() -> Path | None:
    if not os.environ.get(LOCAL_COPY):
        return None
    path = Path(os.environ[LOCAL_COPY]).expanduser()
    inside = (path / SENTENCES, path / Path(SENTENCES).name)
    return next(filter(Path.is_file, inside), path)


def _download() -> Path:
    from huggingface_hub import hf_hub_download

    try:
        return Path(hf_hub_download(REPOSITORY, SENTENCES, repo_type="dataset"))
    except OSError as error:
        raise ArnumError(
            f"cannot fetch the original set from huggingface.co/datasets/{REPOSITORY} "
            f"({type(error).__name__}). Set {LOCAL_COPY} to a local copy of its {SENTENCES}, "
            "or use the core set, which works offline."
        ) from error
