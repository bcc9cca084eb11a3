"""From rows of a user's file to items, filling in what the file leaves out."""

import re
import unicodedata
from collections.abc import Sequence
from pathlib import Path

from arnum_tts.errors import InputError
from arnum_tts.languages import language_of
from arnum_tts.numerals import fold_digits, parse_expect
from arnum_tts.numerals.limits import check_language, check_text
from arnum_tts.progress import log
from arnum_tts.scoring.alignment import MAX_SENTENCE_LENGTH
from arnum_tts.scoring.verdict import locate_numeral
from arnum_tts.sets.item import FORMS, NO_FORM, Item
from arnum_tts.sets.table import Row, read_table


def read_items(path: Path, language: str | None = None) -> tuple[Item, ...]:
    rows = read_table(path, ("text", "expect"))
    for row in rows:
        if not row.text("text").strip():
            raise row.error("text is empty")
    items = items_of(rows, language)
    refuse_repeats(rows, [item.file_stem() for item in items])
    return tuple(items)


def items_of(rows: Sequence[Row], language: str | None = None) -> list[Item]:
    """One item for each row. A row that names no language takes `language`, or its letters'."""
    if language is not None:
        check_language(language)
    guesses = [language_of(row.text("text") or row.text("heard")) for row in rows]
    commonest = "ur" if guesses.count("ur") > guesses.count("ar") else "ar"
    return [
        _item(row, number, language or guess or commonest)
        for number, (row, guess) in enumerate(zip(rows, guesses, strict=True), 1)
    ]


def refuse_repeats(rows: Sequence[Row], stems: Sequence[str]) -> None:
    first_places: dict[str, str] = {}
    for row, stem in zip(rows, stems, strict=True):
        # Some file systems take two such spellings for one name.
        first = first_places.setdefault(unicodedata.normalize("NFC", stem).casefold(), row.place)
        if first != row.place:
            raise row.error(f"the same id and form ({stem}) as {first.rpartition(', ')[2]}")


def label(row: Row, column: str) -> str:
    """A cell that holds one of our names, however it is typed: `Arabic-Indic` is `arabic_indic`."""
    return re.sub(r"[\s-]+", "_", row.text(column).strip().lower())


def _item(row: Row, number: int, language: str) -> Item:
    text, expect, name = (row.text(column).strip() for column in ("text", "expect", "id"))
    category, form = label(row, "category"), label(row, "form")
    language = label(row, "language").partition("_")[0] or language
    try:
        check_language(language)
        check_text(text, "text", MAX_SENTENCE_LENGTH)
        if form not in (*FORMS, NO_FORM, ""):
            raise InputError(f"unknown form {form!r}; choose from {', '.join(FORMS)}")
        expected = parse_expect(expect, category or None)
        span = _span(row, text) or locate_numeral(text, expect, language, category or None)
        if span is None and re.search(r"\d", text):
            raise InputError(f"expect is {expect!r}, but the text holds no such number: {text!r}")
    except InputError as error:
        raise row.error(error) from error
    if text and span is None:
        log.warning(f"{row.place}: cannot find {expect} in the text; check it, or give its span.")
    return Item(
        id=name or f"row_{number}",
        category=expected.category,
        form=form or form_of(text, span),
        text=text,
        expect=expected.written,
        language=language,
        span=span,
        slices=tuple(re.findall(r"\w+", str(row.cells.get("slices") or ""))),
    )


def _span(row: Row, text: str) -> tuple[int, int] | None:
    """The span as the file gives it: a JSON list, or what a spreadsheet made of one."""
    written = str(row.cells.get("span") or "").strip()
    if not written:
        return None
    indent = len(row.text("text")) - len(row.text("text").lstrip())
    ends = [int(end) - indent for end in re.findall(r"\d{1,9}", written)]
    if len(ends) != 2 or not 0 <= ends[0] < ends[1] <= len(text):
        raise InputError(f"span {written} is not a start and an end inside the text")
    return ends[0], ends[1]


def form_of(text: str, span: tuple[int, int] | None) -> str:
    if not text:
        return NO_FORM
    digits = "".join(re.findall(r"\d", text[slice(*span)] if span else ""))
    if not digits:
        return "spelled"
    return "western" if fold_digits(digits) == digits else "arabic_indic"
