import json

import pytest

from arnum_tts import ArnumError, InputError, find_numbers, judge, load_set
from arnum_tts.sets.item import FORMS


def test_core_forms_differ_only_in_the_numeral():
    core = load_set()
    assert [len(core.in_form(form)) for form in FORMS] == [15, 15, 15]
    frames = {(i.id, i.text[: i.span[0]], i.text[i.span[1] :]) for i in core.items}
    assert len(frames) == 15


def test_a_published_set_is_never_edited():
    assert load_set("core").fingerprint == "8aa65a0b1701"


@pytest.mark.parametrize("item", load_set().items, ids=lambda item: item.file_stem())
def test_each_core_text_holds_its_number_and_no_other(item):
    assert judge(item.expect, item.text, "ar", item.category, item.text).recovered
    assert not find_numbers(item.text[: item.span[0]] + "،" + item.text[item.span[1] :])


def test_core_has_the_originals_values_in_other_sentences(shared, monkeypatch):
    monkeypatch.setenv("ARNUM_TTS_ORIGINAL", str(shared / "upstream"))
    core, original = load_set("core").items, load_set("original").items
    assert {(i.id, i.category, i.form, i.expect) for i in core} == {
        (i.id, i.category, i.form, i.expect) for i in original
    }
    assert not {item.text for item in core} & {item.text for item in original}
    assert all(item.span for item in original)


def test_the_original_is_known_by_its_fields_not_its_bytes(shared, tmp_path, monkeypatch):
    lines = (shared / "upstream/sentences.jsonl").read_text().splitlines()
    rows = [json.loads(line) for line in reversed(lines)]
    copy = tmp_path / "copy.jsonl"
    monkeypatch.setenv("ARNUM_TTS_ORIGINAL", str(copy))
    copy.write_text("\r\n".join(json.dumps(row, sort_keys=True) for row in rows))
    assert load_set(copy).name == load_set("original").name == "original"

    rows[0]["text"] += " اليوم"
    copy.write_text("\n".join(map(json.dumps, rows)))
    assert load_set(copy).name == "custom"
    with pytest.raises(InputError, match="is not the original set"):
        load_set("original")


def test_a_hub_out_of_reach_is_explained(tmp_path, monkeypatch):
    monkeypatch.delenv("ARNUM_TTS_ORIGINAL", raising=False)
    monkeypatch.setattr("huggingface_hub.constants.HF_HUB_OFFLINE", True)
    monkeypatch.setattr("huggingface_hub.constants.HF_HUB_CACHE", str(tmp_path))
    with pytest.raises(ArnumError, match=r"cannot fetch the original set.*ARNUM_TTS_ORIGINAL"):
        load_set("original")


def test_a_limit_keeps_forms_together_and_categories_apart():
    some = load_set(limit=6)
    assert [len(some.in_form(form)) for form in FORMS] == [6, 6, 6]
    assert len({item.category for item in some.items}) == 6
    assert some.fingerprint != load_set().fingerprint
    assert load_set(limit=99) == load_set()
