"""Finding a set by its name or its file."""

from collections import defaultdict
from collections.abc import Callable
from itertools import chain, zip_longest
from pathlib import Path

from arnum_tts.errors import InputError
from arnum_tts.sets import original
from arnum_tts.sets.core import core_items
from arnum_tts.sets.item import Item, ItemSet, fingerprint
from arnum_tts.sets.reading import read_items

DEFAULT_SET = "core"
# The sets whose text ships with the project.
BUNDLED: dict[str, Callable[[], tuple[Item, ...]]] = {"core": core_items}
PUBLISHED = {**BUNDLED, "original": original.original_items}

SetSource = str | Path | ItemSet


def load_set(
    source: SetSource = DEFAULT_SET, language: str | None = None, limit: int | None = None
) -> ItemSet:
    """A published set, or a JSON Lines or CSV file with the columns `text` and `expect`."""
    if isinstance(source, ItemSet):
        found = source
    elif source in PUBLISHED:
        found = ItemSet(str(source), PUBLISHED[str(source)]())
        if language not in (None, found.items[0].language):
            raise InputError(f"the set {source} is in {found.items[0].language}, not {language}")
    elif Path(source).exists():
        found = named(read_items(Path(source), language))
    else:
        raise InputError(f"{source} is neither a file nor a set ({', '.join(PUBLISHED)})")
    return found if limit is None else limited(found, limit)


def named(items: tuple[Item, ...]) -> ItemSet:
    """A user's items under the name `custom`, unless they are a published set, field for field."""
    known = {fingerprint(make()): name for name, make in BUNDLED.items()}
    known[original.FINGERPRINT] = "original"
    return ItemSet(known.get(fingerprint(items), "custom"), items)


def limited(whole: ItemSet, limit: int) -> ItemSet:
    """`limit` sentences, each in all its forms, taken from the categories in turn."""
    if limit < 1:
        raise InputError(f"the limit must be 1 or more, not {limit}")
    ids: dict[str, list[str]] = defaultdict(list)
    for name, category in {item.id: item.category for item in whole.items}.items():
        ids[category].append(name)
    in_turn = [name for name in chain(*zip_longest(*ids.values())) if name is not None]
    if limit >= len(in_turn):
        return whole
    kept = set(in_turn[:limit])
    return ItemSet(f"{whole.name}[{limit}]", tuple(i for i in whole.items if i.id in kept))
