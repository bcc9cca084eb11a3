"""The original benchmark's engines. Only figures are kept: its text is not ours to copy."""

from pathlib import Path

from pydantic import BaseModel

from arnum_tts.errors import InputError
from arnum_tts.leaderboard.entry import FORMAT_VERSION, Count
from arnum_tts.runs.rescoring import rescore
from arnum_tts.runs.stored import read_versioned
from arnum_tts.scoring.version import SCORER_VERSION
from arnum_tts.sets import original
from arnum_tts.sets.item import fingerprint
from arnum_tts.storage import write_whole

CREDITED = "credited.json"
_ENGINES = {
    "fish": "Fish Audio s2.1-pro-free",
    "apple": "Apple Majed",
    "artst": "ArTST (MBZUAI/speecht5_tts_clartts_ar)",
}


class Figures(BaseModel, frozen=True):
    """By form: with the original's own verdicts, and with ours on the same transcripts."""

    reported: dict[str, Count]
    rescored: dict[str, Count]


class Credited(BaseModel, frozen=True):
    format_version: int = FORMAT_VERSION
    credit: str = "ArNum-TTS by Syamjith NK, CC BY 4.0"
    source: str = f"huggingface.co/datasets/{original.REPOSITORY}"
    listener: str = "whisper-small"
    scorer: str = SCORER_VERSION
    engines: dict[str, Figures]

    def save(self, board: Path) -> None:
        write_whole(board / CREDITED, self.model_dump_json(indent=2) + "\n")


def load_credited(board: Path) -> Credited | None:
    path = board / CREDITED
    return read_versioned(path, Credited, FORMAT_VERSION) if path.exists() else None


def count_original(folder: Path) -> Credited:
    """From a copy of the original's three results files."""
    return Credited(
        engines={name: _figures(folder / f"results_{key}.jsonl") for key, name in _ENGINES.items()}
    )


def _figures(path: Path) -> Figures:
    if not path.is_file():
        raise InputError(
            f"{path} is missing; it is in huggingface.co/datasets/{original.REPOSITORY}"
        )
    movement = rescore(path).movement
    if fingerprint(movement.after) != original.FINGERPRINT:
        raise InputError(f"{path} does not hold the original's sentences, once each")
    cells = movement.cells.items()
    return Figures(
        reported={form: Count(recovered=old, total=total) for form, (old, _, total) in cells},
        rescored={form: Count(recovered=new, total=total) for form, (_, new, total) in cells},
    )
