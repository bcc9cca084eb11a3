"""The Hugging Face side: the card, its data files and the builder must all say the same."""

import importlib.util
import sys

import datasets
import pytest
from datasets import load_dataset
from huggingface_hub import DatasetCard

from arnum_tts import load_set
from arnum_tts.hub.export import export
from arnum_tts.sets.catalogue import PUBLISHED
from arnum_tts.sets.item import FORMS, Item


@pytest.fixture(autouse=True)
def empty_cache(root, tmp_path, monkeypatch):
    monkeypatch.setattr("datasets.config.HF_DATASETS_CACHE", tmp_path / "cache")
    monkeypatch.setattr("datasets.config.DOWNLOADED_DATASETS_PATH", tmp_path / "downloads")
    monkeypatch.setattr("datasets.config.HF_UPDATE_DOWNLOAD_COUNTS", False)
    monkeypatch.chdir(root)


@pytest.fixture(scope="module")
def script(root):
    spec = importlib.util.spec_from_file_location("loading_script", root / "loading_script.py")
    module = importlib.util.module_from_spec(spec)
    with pytest.MonkeyPatch.context() as patch:
        # `datasets` looks a builder's module up by name.
        patch.setitem(sys.modules, spec.name, module)
        spec.loader.exec_module(module)
        yield module


def files_in(folder):
    return {file.relative_to(folder): file.read_bytes() for file in folder.rglob("*.jsonl")}


def test_the_bare_call_gives_core(tmp_path):
    loaded = load_dataset("arnum-tts")
    assert loaded.num_rows == dict.fromkeys(FORMS, 15)
    assert loaded["western"].config_name == "core"
    assert loaded["western"].cache_files[0]["filename"].startswith(str(tmp_path))


@pytest.mark.parametrize("name", PUBLISHED)
def test_each_config_has_the_builders_features_and_rows(name, script, request, monkeypatch):
    if name == "original":
        upstream = request.getfixturevalue("shared") / "upstream"
        monkeypatch.setenv("ARNUM_TTS_ORIGINAL", str(upstream))
    loaded, builder = load_dataset("arnum-tts", name), script.ArnumTts(config_name=name)
    builder.download_and_prepare()
    assert tuple(loaded) == FORMS
    for form, built in builder.as_dataset().items():
        assert loaded[form].features == built.features
        assert loaded[form].features["slices"] == datasets.List(datasets.Value("string"))
        assert loaded[form].version == built.version == PUBLISHED[name].version
        assert loaded[form].to_list() == built.to_list()
        assert list(map(Item.model_validate, loaded[form])) == load_set(name).in_form(form)


def test_the_data_files_are_what_the_loading_script_writes(root, script, tmp_path):
    script.write_data_files(tmp_path / "card")
    stored = files_in(root / "dataset_card")
    assert stored, "no data files"
    assert files_in(tmp_path / "card") == stored, "run: python loading_script.py"


def test_an_exported_folder_loads_anywhere(tmp_path, monkeypatch):
    export(tmp_path / "elsewhere")
    monkeypatch.chdir(tmp_path / "elsewhere")
    assert load_dataset("arnum-tts", "ur").num_rows == dict.fromkeys(FORMS, 209)


def test_the_cards_metadata_is_valid(root):
    card = DatasetCard.load(root / "dataset_card/README.md")
    assert card.data.license == "cc-by-4.0"
    assert card.data.language == ["ar", "ur"]
    assert card.data.task_categories == ["text-to-speech"]
    assert sum(len(load_set(name).items) for name in ("core", "ar", "ur")) in range(1000, 10_000)
    assert card.data.size_categories == ["1K<n<10K"]
    assert datasets.get_dataset_config_names("arnum-tts") == list(PUBLISHED)
    assert [info["config_name"] for info in card.data["dataset_info"]] == list(PUBLISHED)


def test_the_card_is_honest_about_its_text(root):
    text = DatasetCard.load(root / "dataset_card/README.md").text
    assert "model-written" in text and "No native speaker has reviewed it" in text
    for name in ("ar", "ur"):
        assert f"| `{name}` | {len(load_set(name).in_form('western'))} |" in text
