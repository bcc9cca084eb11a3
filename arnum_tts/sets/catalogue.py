"""Finding a set by its name or its file."""

from collections import defaultdict
from collections.abc import Callable
from functools import partial
from itertools import chain, zip_longest
from pathlib import Path
from typing import NamedTuple

from arnum_tts.errors import ArnumError, InputError
from arnum_tts.sets import original
from arnum_tts.sets.core import core_items
from arnum_tts.sets.frozen import frozen_items
from arnum_tts.sets.item import Item, ItemSet, fingerprint
from arnum_tts.sets.reading import read_items


class Release(NamedTuple):
    """A published set is never edited: a correction is a new release, under a new name."""

    version: str
    fingerprint: str
    items: Callable[[], tuple[Item, ...]]


DEFAULT_SET = "core"
# The sets whose text ships with the project.
BUNDLED = {
    "core": Release("1.0.0", "8aa65a0b1701", core_items),
    "ar": Release("1.0.0", "dbba63c30da0", partial(frozen_items, "ar")),
    "ur": Release("1.0.0", "9de50f2d2d35", partial(frozen_items, "ur")),
}
PUBLISHED = {**BUNDLED, "original": Release("1.0.0", original.FINGERPRINT, original.original_items)}

SetSource = str | Path | ItemSet


def load_set(
    source: SetSource = DEFAULT_SET, language: str | None = None, limit: int | None = None
) -> ItemSet:
    """A published set, or a JSON Lines or CSV file with the columns `text` and `expect`."""
    if isinstance(source, ItemSet):
        found = source
    elif source in PUBLISHED:
        found = _published(str(source))
        if language not in (None, found.items[0].language):
            raise InputError(f"the set {source} is in {found.items[0].language}, not {language}")
    elif Path(source).exists():
        found = named(read_items(Path(source), language))
    else:
        raise InputError(f"{source} is neither a file nor a set ({', '.join(PUBLISHED)})")
    return found if limit is None else limited(found, limit)


def named(items: tuple[Item, ...]) -> ItemSet:
    """A user's items under the name `custom`, unless they are a published set, field for field."""
    known = {release.fingerprint: name for name, release in PUBLISHED.items()}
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


def _published(name: str) -> ItemSet:
    release = PUBLISHED[name]
    found = ItemSet(name, release.items())
    if found.fingerprint != release.fingerprint:
        raise ArnumError(
            f"this copy of the set {name} has been edited: its fingerprint is "
            f"{found.fingerprint}, not {release.fingerprint}. Restore it, or reinstall."
        )
    return found
