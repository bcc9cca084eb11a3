"""The sentences of a diagnosis: each in all three forms, and once more without its numeral."""

from collections import defaultdict

from arnum_tts.errors import InputError
from arnum_tts.frontends import FRONTENDS
from arnum_tts.numerals import fold_digits, to_native_digits, verbalize
from arnum_tts.progress import log
from arnum_tts.scoring.verdict import locate_numeral
from arnum_tts.sets.catalogue import limited
from arnum_tts.sets.item import FORMS, Item, ItemSet


def in_all_forms(given: ItemSet, limit: int) -> ItemSet:
    """`limit` sentences. The forms that a user's file leaves out are written from those it has."""
    usable = ItemSet(given.name, tuple(item for item in given.items if item.span))
    if not usable.items:
        raise InputError("no sentence of this set holds its expected number")
    if left_out := len(given.items) - len(usable.items):
        log.warning(f"Leaving out {left_out} rows whose number cannot be found in their text.")
    chosen = limited(usable, limit)
    by_id: dict[str, dict[str, Item]] = defaultdict(dict)
    for item in chosen.items:
        by_id[item.id][item.form] = item
    items = tuple(item for forms in by_id.values() for item in _completed(forms))
    return chosen if set(items) == set(chosen.items) else ItemSet(f"{chosen.name}+forms", items)


def parts_of(item: Item) -> tuple[str, str, str]:
    """The text before the numeral, the numeral, and the text after it."""
    start, end = item.span or (0, len(item.text))
    return item.text[:start], item.text[start:end], item.text[end:]


def without_numeral(item: Item) -> str:
    before, _, after = parts_of(item)
    return " ".join((before + after).split())


def behind(frontend: str, item: Item) -> Item:
    """The item as the engine is given it."""
    return _reworded(item, FRONTENDS[frontend](item.text, item.language))


def _completed(forms: dict[str, Item]) -> list[Item]:
    source = next((forms[form] for form in FORMS if form in forms), None) or forms.popitem()[1]
    before, numeral, after = parts_of(source)
    has_digits = any(map(str.isdecimal, numeral))
    western = fold_digits(numeral) if has_digits else _in_digits(source)
    if has_digits:
        spelled = verbalize(source.text, source.language, category=source.category)
    else:
        spelled = source.text

    def written(digits: str) -> Item:
        span = (len(before), len(before) + len(digits))
        return source.model_copy(update={"text": before + digits + after, "span": span})

    made = {
        "western": written(western),
        "arabic_indic": written(to_native_digits(western, source.language)),
        "spelled": _reworded(source, spelled),
    }
    return [forms.get(form) or made[form].model_copy(update={"form": form}) for form in FORMS]


def _in_digits(item: Item) -> str:
    """`expect` joins a range with an Arabic word, whatever the language."""
    return item.expect.replace("إلى", "سے") if item.language == "ur" else item.expect


def _reworded(item: Item, text: str) -> Item:
    if text == item.text:
        return item
    before, _, after = parts_of(item)
    span = (len(before), len(text) - len(after))
    if not (text.startswith(before) and text.endswith(after)):
        span = locate_numeral(text, item.expect, item.language, item.category) or (0, len(text))
    return item.model_copy(update={"text": text, "span": span})
