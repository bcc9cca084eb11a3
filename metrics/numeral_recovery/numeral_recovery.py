"""Numeral recovery: the share of spoken numbers that a listener gets."""

from pathlib import Path
from typing import Any

import datasets
import evaluate

from arnum_tts.hub import metric
from arnum_tts.listening.models import DEFAULT_LISTENER

_USAGE = """
Args:
    predictions: transcripts, or audio as paths, bytes, `(samples, rate)` pairs or the rows of a
        `datasets` audio column.
    references: the expected numbers, as in the dataset's `expect` column.
    forms, categories, texts: the dataset's columns of those names. Each is optional.
    language: "ar" or "ur". By default the letters of the texts or transcripts decide, else "ar".
    listener: the Whisper model for audio; "small" by default.
    sampling_rate: for predictions that are bare arrays.
    cache: whether to reuse transcripts of the same audio.
Returns:
    `numeral_recovery`, `recovered`, `total`, `interval`, `by_form`, `by_category`, `outcomes`,
    `signature`, and for audio `transcripts`.
Examples:
    >>> metric = evaluate.load("numeral_recovery")
    >>> result = metric.compute(
    ...     predictions=["وصل سبعة وأربعون زائراً", "وصل 74 زائراً"],
    ...     references=["47", "47"],
    ...     forms=["spelled", "western"],
    ... )
    >>> result["numeral_recovery"], result["by_form"]["spelled"]["recovered"]
    (0.5, 1)
"""
_CITATION = """@misc{arnum-tts-original,
  author = {Syamjith NK},
  title = {ArNum-TTS},
  url = {https://huggingface.co/datasets/syamjithnk/arnum-tts}
}"""


class NumeralRecovery(evaluate.Metric):  # type: ignore[misc]
    __doc__ = _USAGE

    def _info(self) -> evaluate.MetricInfo:
        string = datasets.Value("string")
        return evaluate.MetricInfo(
            description="The share of spoken Arabic or Urdu numbers that a listener gets.",
            citation=_CITATION,
            inputs_description=_USAGE,
            features=datasets.Features({"predictions": string, "references": string}),
            license="MIT",
        )

    def add(
        self,
        *,
        prediction: Any = None,
        reference: Any = None,
        predictions: Any = None,
        references: Any = None,
        form: str | None = None,
        category: str | None = None,
        text: str | None = None,
        sampling_rate: int | None = None,
    ) -> None:
        """Add one row. As in every `evaluate` metric, the first two names may be plural."""
        self.add_batch(
            predictions=[predictions if prediction is None else prediction],
            references=[references if reference is None else reference],
            forms=[form],
            categories=[category],
            texts=[text],
            sampling_rate=sampling_rate,
        )

    def add_batch(
        self,
        *,
        predictions: Any = None,
        references: Any = None,
        forms: Any = None,
        categories: Any = None,
        texts: Any = None,
        sampling_rate: int | None = None,
    ) -> None:
        """Add several rows."""
        labels = {"forms": forms, "categories": categories, "texts": texts}
        spool = Path(self.data_dir)
        super().add_batch(**metric.pack(predictions, references, labels, sampling_rate, spool))

    def compute(
        self,
        *,
        language: str | None = None,
        listener: Any = DEFAULT_LISTENER,
        cache: bool = True,
        **batch: Any,
    ) -> Any:
        """Score the rows that were added, and those given here."""
        if any(column is not None for column in batch.values()):
            self.add_batch(**batch)
        return super().compute(language=language, listener=listener, cache=cache)

    def _compute(self, predictions: list[str], references: list[str], **options: Any) -> Any:
        return metric.measure(predictions, **options)
