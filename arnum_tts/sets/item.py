"""One test utterance, and a named set of them."""

import re
from collections.abc import Iterable
from dataclasses import dataclass
from functools import cached_property

from pydantic import BaseModel

from arnum_tts.storage import digest

FORMS = ("western", "arabic_indic", "spelled")
# The form of a transcript that came without its sentence.
NO_FORM = "unspecified"

_LONGEST_STEM_BYTES = 120


class Item(BaseModel, frozen=True):
    """`span` is where the numeral lies in `text`. The forms of one sentence share an `id`."""

    id: str
    category: str
    form: str
    text: str
    expect: str
    language: str
    span: tuple[int, int] | None
    slices: tuple[str, ...] = ()

    def file_stem(self, repeat: int = 1) -> str:
        """`<id>__<form>`, with an id that is no plain file name made into one."""
        name = self.id
        if not re.fullmatch(r"\w[\w.-]*", name) or len(name.encode()) > _LONGEST_STEM_BYTES:
            name = re.sub(r"\W+", "_", name)[:24] + "-" + digest(name)[:10]
        return f"{name}__{self.form}" + (f"__{repeat}" if repeat > 1 else "")


def in_three_forms(
    carrier: str,
    numerals: tuple[str, str, str],
    *,
    name: str,
    category: str,
    expect: str,
    language: str,
    slices: tuple[str, ...] = (),
) -> list[Item]:
    """The carrier with each of the numerals, given in the order of `FORMS`, in place of its {}."""
    before, after = carrier.split("{}")
    return [
        Item(
            id=name,
            category=category,
            form=form,
            text=before + numeral + after,
            expect=expect,
            language=language,
            span=(len(before), len(before + numeral)),
            slices=slices,
        )
        for form, numeral in zip(FORMS, numerals, strict=True)
    ]


@dataclass(frozen=True)
class ItemSet:
    name: str
    items: tuple[Item, ...]

    @cached_property
    def fingerprint(self) -> str:
        return fingerprint(self.items)

    def in_form(self, form: str) -> list[Item]:
        return [item for item in self.items if item.form == form]


def fingerprint(items: Iterable[Item]) -> str:
    """A hash of what the items say, whatever their order or file format."""
    rows = ((i.id, i.category, i.form, i.text, i.expect, i.language) for i in items)
    return digest(sorted(rows))[:12]


def as_json_lines(records: Iterable[BaseModel]) -> str:
    return "".join(record.model_dump_json() + "\n" for record in records)
