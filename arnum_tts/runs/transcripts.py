"""Reading a file of transcripts that some other listener made."""

from collections.abc import Sequence
from pathlib import Path
from typing import NamedTuple

from arnum_tts.errors import InputError
from arnum_tts.numerals import parse_expect
from arnum_tts.progress import log
from arnum_tts.runs.records import Result
from arnum_tts.runs.rows import judged
from arnum_tts.sets.catalogue import DEFAULT_SET, SetSource, load_set, named
from arnum_tts.sets.item import NO_FORM, Item, ItemSet
from arnum_tts.sets.reading import items_of, label, refuse_repeats
from arnum_tts.sets.table import Row, read_table

MAX_TRANSCRIPT_LENGTH = 100_000


class Transcripts(NamedTuple):
    """`results` has today's verdicts; `rows` has the file's own cells, by the result's name."""

    sentences: ItemSet
    results: list[Result]
    rows: dict[str, Row]


def read_transcripts(
    path: Path, source: SetSource | None = None, language: str | None = None
) -> Transcripts:
    """Rows carry their own `expect`, or name an item of the set by `id` and `form`."""
    rows = read_table(path, ("heard",))
    if source is None and any("expect" in row.cells for row in rows):
        items = items_of(rows, language)
        _refuse_stray_rows(rows, items)
        sentences = named(tuple({item.file_stem(): item for item in items}.values()))
    else:
        sentences = load_set(source or DEFAULT_SET, language)
        items = _items_named(rows, sentences)
    given = [_result(row, item) for row, item in zip(rows, items, strict=True)]
    refuse_repeats(rows, [result.name for result in given])
    covered = {result.file_stem() for result in given}
    absent = [
        Result.of(item, reason="the file has no transcript for it")
        for item in sentences.items
        if item.file_stem() not in covered
    ]
    if not any(result.heard for result in given):
        raise InputError(f"{path}: every transcript is empty, so there is no score")
    if not any(item.text for item in items):
        log.info("The file has no text column, so dropped and garbled numbers look alike.")
    cells = {result.name: row for result, row in zip(given, rows, strict=True)}
    return Transcripts(sentences, given + absent, cells)


def _refuse_stray_rows(rows: Sequence[Row], items: Sequence[Item]) -> None:
    """A row with no form among rows that have one, such as a total, is not an utterance."""
    strays = [row for row, item in zip(rows, items, strict=True) if item.form == NO_FORM]
    if 0 < len(strays) < len(rows):
        raise strays[0].error("it has neither form nor text, unlike the other rows")


def _result(row: Row, item: Item) -> Result:
    heard, repeat = row.text("heard").strip(), row.text("repeat").strip() or "1"
    if len(heard) > MAX_TRANSCRIPT_LENGTH:
        raise row.error(f"heard is over the limit of {MAX_TRANSCRIPT_LENGTH:,} characters")
    if not (repeat.isdecimal() and len(repeat) < 4 and int(repeat) > 0):
        raise row.error(f"repeat must be a whole number from 1 to 999, not {repeat!r}")
    reason = None if heard else "the transcript is empty"
    return judged(Result.of(item, heard=heard, repeat=int(repeat), reason=reason))


def _items_named(rows: Sequence[Row], sentences: ItemSet) -> list[Item]:
    forms_by_id: dict[str, dict[str, Item]] = {}
    for item in sentences.items:
        forms_by_id.setdefault(item.id, {})[item.form] = item
    return [_item_named(row, forms_by_id, sentences.name) for row in rows]


def _item_named(row: Row, forms_by_id: dict[str, dict[str, Item]], set_name: str) -> Item:
    name, form = row.text("id").strip(), label(row, "form")
    if not name:
        raise row.error("the row needs an expect, or the id and form of an item of the set")
    forms = forms_by_id.get(name, {})
    item = next(iter(forms.values())) if len(forms) == 1 and not form else forms.get(form)
    if item is None:
        raise row.error(f"the set {set_name} has no item with id {name!r} and form {form!r}")
    expect, text = row.text("expect").strip(), row.text("text").strip()
    try:
        value = parse_expect(expect or item.expect, item.category).value
    except InputError as error:
        raise row.error(error) from error
    if text not in ("", item.text) or value != parse_expect(item.expect, item.category).value:
        raise row.error(f"its text or expect is not that of {name} in the set {set_name}")
    return item
