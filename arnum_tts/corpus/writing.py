"""Writing an audit's results from a stream of verdicts."""

import json
from collections.abc import Iterable
from pathlib import Path

from arnum_tts.corpus import folder as files
from arnum_tts.corpus.pages import write_pages
from arnum_tts.corpus.reading import Corpus
from arnum_tts.corpus.sampling import Sample
from arnum_tts.corpus.summary import Summary
from arnum_tts.corpus.verdicts import Verdict

_EXAMPLES_A_REASON = 20
_KEPT_COLUMNS = {"id", "audio", "text", "language", "source", "seconds", "speakers", "place"}


def write_results(
    folder: Path, corpus: Corpus, verdicts: Iterable[Verdict], summary: Summary
) -> None:
    """Fills in `summary` on the way."""
    seed = summary.settings.seed
    spot_check, examples = Sample(summary.settings.sample, seed), Sample(_EXAMPLES_A_REASON, seed)
    with (
        (folder / files.CLIPS).open("w", encoding="utf-8") as clips,
        (folder / files.KEPT).open("w", encoding="utf-8") as kept,
    ):
        for position, verdict in enumerate(verdicts):
            summary.add(verdict)
            print(verdict.model_dump_json(), file=clips)
            if verdict.reason:
                examples.offer(verdict.reason, position, verdict)
            else:
                spot_check.offer(verdict.source, position, verdict)
                print(verdict.model_dump_json(include=_KEPT_COLUMNS), file=kept)
    summary.finish()
    with (folder / files.CLIPS).open("rb") as lines:
        flags = (json.loads(line)["kept"] for line in lines)
        corpus.copy_kept(flags, folder / files.KEPT_MANIFESTS)
    write_pages(folder, corpus, summary, spot_check, examples)
    (folder / files.SUMMARY).write_text(summary.model_dump_json(indent=2) + "\n", encoding="utf-8")
