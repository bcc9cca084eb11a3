"""Fetching one file of a voice from the Hugging Face Hub."""

from pathlib import Path

from arnum_tts.errors import ArnumError


def hub_file(repository: str, name: str, revision: str | None, advice: str = "") -> Path:
    from huggingface_hub import hf_hub_download

    try:
        return Path(hf_hub_download(repository, name, revision=revision))
    except (OSError, ValueError) as error:
        raise ArnumError(
            f"cannot fetch {name} from huggingface.co/{repository} "
            f"({type(error).__name__}). {advice}".strip()
        ) from error
