"""Copying the dataset and the metric to where the Hugging Face libraries look for them."""

from pathlib import Path

from arnum_tts.errors import InputError
from arnum_tts.sets.frozen import HOME
from arnum_tts.storage import write_whole

_FOLDERS = {"arnum-tts": "dataset_card", "numeral_recovery": "metrics/numeral_recovery"}


def export(folder: Path, overwrite: bool = False) -> list[Path]:
    if Path(folder, "arnum-tts", "pyproject.toml").exists():
        raise InputError(f"{folder / 'arnum-tts'} is a project's folder; export somewhere else")
    contents = {
        folder / name / file.relative_to(HOME / source): file.read_bytes()
        for name, source in _FOLDERS.items()
        for file in (HOME / source).rglob("[!.]*")
        if file.is_file() and "__pycache__" not in file.parts and file.suffix != ".lock"
    }
    changed = [
        path for path, ours in contents.items() if path.exists() and path.read_bytes() != ours
    ]
    if changed and not overwrite:
        raise InputError(f"{changed[0]} exists and differs from ours; --overwrite replaces it")
    for path, content in contents.items():
        if path in changed or not path.exists():
            write_whole(path, content)
    return [folder / name for name in _FOLDERS]
