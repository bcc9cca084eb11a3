"""Sets that are stored as the dataset's own files, where no change to the code can move them."""

from pathlib import Path

from arnum_tts.sets.item import FORMS, Item

_PACKAGE = Path(__file__).resolve().parent.parent
# A wheel carries the dataset's folder inside the package; a clone has it beside the package.
HOME = _PACKAGE / "bundled" if (_PACKAGE / "bundled").is_dir() else _PACKAGE.parent


def data_file(card_folder: Path, name: str, form: str) -> Path:
    return card_folder / "data" / name / f"{form}.jsonl"


def frozen_items(name: str) -> tuple[Item, ...]:
    """The set, with the forms of each sentence together."""
    files = [data_file(HOME / "dataset_card", name, form) for form in FORMS]
    items = [Item.model_validate_json(line) for f in files for line in f.read_bytes().splitlines()]
    places = {name: place for place, name in enumerate(dict.fromkeys(i.id for i in items))}
    return tuple(sorted(items, key=lambda item: places[item.id]))
