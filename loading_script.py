"""The `datasets` builder of arnum-tts. Run it to write the data files in `dataset_card/`."""

import tempfile
from collections.abc import Iterator
from pathlib import Path
from typing import Any

import datasets

from arnum_tts.sets.catalogue import BUNDLED, DEFAULT_SET, PUBLISHED, load_set
from arnum_tts.sets.frozen import data_file
from arnum_tts.sets.item import FORMS, Item, as_json_lines
from arnum_tts.storage import write_whole

_TEXT_COLUMNS = ("id", "category", "form", "text", "expect", "language")


class ArnumTts(datasets.GeneratorBasedBuilder):  # type: ignore[misc]
    """One config for each published set, and one split for each way of writing the number."""

    BUILDER_CONFIGS = tuple(
        datasets.BuilderConfig(name=name, version=datasets.Version(release.version))
        for name, release in PUBLISHED.items()
    )
    DEFAULT_CONFIG_NAME = DEFAULT_SET

    def _info(self) -> datasets.DatasetInfo:
        string = datasets.Value("string")
        features = {
            **dict.fromkeys(_TEXT_COLUMNS, string),
            "span": datasets.List(datasets.Value("int64")),
            "slices": datasets.List(string),
        }
        return datasets.DatasetInfo(
            description="Arabic and Urdu sentences that differ only in how a number is written.",
            features=datasets.Features(features),
            license="cc-by-4.0",
        )

    def _split_generators(self, dl_manager: object) -> list[datasets.SplitGenerator]:
        sentences = load_set(self.config.name)
        return [
            datasets.SplitGenerator(name=form, gen_kwargs={"items": tuple(sentences.in_form(form))})
            for form in FORMS
        ]

    def _generate_examples(self, items: tuple[Item, ...]) -> Iterator[tuple[str, dict[str, Any]]]:
        for item in items:
            yield item.id, item.model_dump(mode="json")


def write_data_files(card_folder: Path) -> None:
    for name in BUNDLED:
        # An empty cache, or `datasets` would hand back the rows of an earlier build.
        with tempfile.TemporaryDirectory(ignore_cleanup_errors=True) as cache:
            builder = ArnumTts(config_name=name, cache_dir=cache)
            builder.download_and_prepare()
            for form, rows in builder.as_dataset().items():
                content = as_json_lines(map(Item.model_validate, rows))
                write_whole(data_file(card_folder, name, form), content)


if __name__ == "__main__":
    write_data_files(Path(__file__).parent / "dataset_card")
