"""Taking the utterances of a survey, and the machine's verdicts on them, from runs."""

from collections.abc import Sequence
from pathlib import Path

from arnum_tts.errors import InputError
from arnum_tts.reports.wording import run_labels
from arnum_tts.runs.folder import AUDIO, Run, stored_clips
from arnum_tts.runs.rows import blank_rows
from arnum_tts.sets.catalogue import limited
from arnum_tts.sets.item import ItemSet
from arnum_tts.storage import file_digest
from arnum_tts.survey.records import Key, Stimulus

Source = tuple[Stimulus, Path | None]


def gather(runs: Sequence[Run], language: str | None, limit: int | None) -> list[Source]:
    """Each utterance with its audio file, if the engine gave one."""
    if not runs:
        raise InputError("a survey needs at least one run")
    folders = [run.path.resolve() for run in runs]
    if twice := next((folder for folder in folders if folders.count(folder) > 1), None):
        raise InputError(f"the run {twice} is given twice")
    labels = run_labels(runs)
    language = language or _only_language(runs)
    return [
        source
        for run, label in zip(runs, labels, strict=True)
        for source in _sources(run, label, language, limit)
    ]


def with_verdicts(key: Key, runs: Sequence[Run]) -> Key:
    """The key with the verdicts that `runs` now hold on the same audio."""
    stimuli, signatures = dict(key.stimuli), dict(key.signatures)
    for run, label in zip(runs, run_labels(runs), strict=True):
        rows = {(row.name, row.expect, row.audio_sha256): row for row in run.results if row.audio}
        found = {
            code: old.model_copy(update={"recovered": row.recovered, "identified": row.identified})
            for code, old in stimuli.items()
            if (row := rows.get((old.file_stem(old.repeat), old.expect, old.audio_sha256)))
        }
        if not found:
            raise InputError(f"{run.path} holds none of this survey's clips")
        signatures[f"later verdicts on {len(found)} clips of {label}"] = run.signature
        stimuli |= found
    return key.model_copy(update={"stimuli": stimuli, "signatures": signatures})


def _only_language(runs: Sequence[Run]) -> str:
    languages = sorted({item.language for run in runs for item in run.items})
    if len(languages) > 1:
        raise InputError(
            f"the runs hold {' and '.join(languages)}, and a rater needs one: pass --language"
        )
    return languages[0]


def _sources(run: Run, engine: str, language: str, limit: int | None) -> list[Source]:
    items = tuple(item for item in run.items if item.language == language)
    if not items:
        raise InputError(f"{run.path} has no sentence in the language {language!r}")
    whole = ItemSet(run.info.setup.set, items)
    chosen = {item.id for item in (whole if limit is None else limited(whole, limit)).items}
    # The files are looked up by name: a path in someone else's results could lead anywhere.
    files = stored_clips(run.path)
    if not files:
        raise InputError(f"{run.path} holds no audio, so there is nothing to listen to")
    sources = []
    for row in run.results or blank_rows(run):
        if row.language != language or row.id not in chosen:
            continue
        path = files.get(row.name)
        if path is None and (row.audio or not run.results):
            advice = "" if run.results else f"; finish the run, or `arnum-tts score {run.path}`"
            raise InputError(f"{run.path / AUDIO} lacks the clip {row.name}{advice}")
        sha256 = path and file_digest(path)
        if run.results and sha256 != row.audio_sha256:
            raise InputError(f"{path} has changed since the run was scored")
        columns = {
            "engine": engine,
            "audio_sha256": sha256,
            "recovered": row.recovered if run.results else None,
            "fault": None if path else row.reason or "the engine gave no audio",
        }
        sources.append((Stimulus.model_validate(dict(row) | columns), path))
    return sources
