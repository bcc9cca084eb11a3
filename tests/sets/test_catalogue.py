import json
import shutil
from collections import Counter

import pytest

from arnum_tts import ArnumError, InputError, find_numbers, judge, load_set
from arnum_tts.sets.item import FORMS, as_json_lines
from arnum_tts.storage import digest


def test_core_forms_differ_only_in_the_numeral():
    core = load_set()
    assert [len(core.in_form(form)) for form in FORMS] == [15, 15, 15]
    frames = {(i.id, i.text[: i.span[0]], i.text[i.span[1] :]) for i in core.items}
    assert len(frames) == 15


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


@pytest.mark.parametrize("name", ["ar", "ur"])
@pytest.mark.parametrize("limit", [1, 11, 30, 66])
def test_a_limit_on_a_large_set_is_balanced_and_repeats_no_carrier(name, limit):
    some = load_set(name, limit=limit)
    assert [len(some.in_form(form)) for form in FORMS] == [limit] * 3
    sizes = Counter(item.category for item in some.in_form("western"))
    assert len(sizes) == min(limit, 11)
    assert max(sizes.values()) - min(sizes.values()) <= 1
    assert len({(i.text[: i.span[0]], i.text[i.span[1] :]) for i in some.items}) == limit
    assert set(some.items) < set(load_set(name, limit=limit + 1).items)


@pytest.mark.parametrize("limit", [0, -3])
def test_a_limit_must_be_positive(limit):
    with pytest.raises(InputError, match="1 or more"):
        load_set("ur", limit=limit)


@pytest.mark.parametrize(
    ("name", "fingerprint", "content"),
    [
        ("core", "8aa65a0b1701", "3178b9c7d88c"),
        ("ar", "dbba63c30da0", "c1855929dc52"),
        ("ur", "9de50f2d2d35", "e41a99a9cfb6"),
    ],
)
def test_a_published_set_is_never_edited(name, fingerprint, content):
    published = load_set(name)
    assert published.fingerprint == fingerprint
    # The fingerprint leaves out spans, slices and the order, on which a limit depends.
    assert digest(as_json_lines(published.items))[:12] == content


def test_an_edited_copy_of_a_published_set_is_refused(root, tmp_path, monkeypatch):
    shutil.copytree(root / "dataset_card", tmp_path / "dataset_card")
    monkeypatch.setattr("arnum_tts.sets.frozen.HOME", tmp_path)
    file = tmp_path / "dataset_card/data/ur/spelled.jsonl"
    file.write_bytes(file.read_bytes().replace(b"\n", b"\r\n"))
    assert load_set("ur").name == "ur"
    file.write_bytes(file.read_bytes().replace("لاکھ".encode(), "ہزار".encode(), 1))
    with pytest.raises(ArnumError, match="ur has been edited"):
        load_set("ur")


@pytest.mark.parametrize("name", ["core", "ar", "ur"])
def test_a_copy_of_a_published_set_is_known_without_opening_the_set(name, tmp_path, monkeypatch):
    published, copy = load_set(name), tmp_path / "copy.jsonl"
    copy.write_bytes(as_json_lines(published.items).encode())
    monkeypatch.setattr("arnum_tts.sets.frozen.HOME", tmp_path / "nowhere")
    assert load_set(copy) == published
