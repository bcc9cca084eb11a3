"""The work behind the `numeral_recovery` metric."""

import json
import os
import uuid
from collections import Counter, defaultdict
from collections.abc import Hashable, Iterable, Mapping, Sequence
from numbers import Number
from pathlib import Path
from typing import Any, NamedTuple

from arnum_tts.errors import ArnumError, InputError
from arnum_tts.languages import language_of
from arnum_tts.listening.listener import Listener
from arnum_tts.listening.models import DEFAULT_LISTENER
from arnum_tts.listening.requests import Request
from arnum_tts.listening.sources import AUDIO_SUFFIXES, audio_source
from arnum_tts.numerals import parse_expect
from arnum_tts.progress import log
from arnum_tts.scoring.outcome import OUTCOMES, Outcome
from arnum_tts.scoring.signature import GIVEN_TRANSCRIPTS, Signature
from arnum_tts.scoring.statistics import Rate, rate_of
from arnum_tts.scoring.verdict import judge
from arnum_tts.storage import digest, write_whole

_SPOOLED = ".spooled"


class Entry(NamedTuple):
    """One prediction and its labels. It has a transcript in `heard`, or a path in `audio`."""

    heard: str
    audio: str | None
    expect: str
    form: str | None
    category: str | None
    text: str | None


def pack(
    predictions: Any,
    references: Any,
    labels: Mapping[str, Any],
    sampling_rate: int | None,
    spool: Path,
) -> dict[str, list[str]]:
    """A batch as the two columns of strings that `evaluate` stores until `compute`.

    Audio that is held in memory is written to `spool`, so memory stays flat as batches add up.
    """
    size = len(_column("predictions", predictions))
    columns = {"references": references, **labels}
    for name, column in columns.items():
        if name != "references" and column is None:
            columns[name] = [None] * size
        elif len(_column(name, column)) != size:
            raise InputError(f"there are {size} predictions but {len(column)} {name}")
    entries = []
    for index, (prediction, reference, *row) in enumerate(
        zip(predictions, *columns.values(), strict=True)
    ):
        try:
            form, category, text = (_label(cell) for cell in row)
            expect = str(reference) if isinstance(reference, Number) else reference
            parse_expect(expect, category)
            heard, audio = _prediction(prediction, sampling_rate, spool)
        except InputError as error:
            raise InputError(f"row {index}: {error}") from error
        entries.append(Entry(heard, audio, expect, form, category, text))
    return {
        "predictions": [json.dumps(entry, ensure_ascii=False) for entry in entries],
        "references": [entry.expect for entry in entries],
    }


def measure(
    packed: Iterable[str],
    language: str | None = None,
    listener: str | Listener = DEFAULT_LISTENER,
    cache: bool = True,
) -> dict[str, Any]:
    entries = [Entry(*json.loads(row)) for row in packed]
    if not entries:
        raise InputError("there are no predictions to score")
    voiced = {index: entry.audio for index, entry in enumerate(entries) if entry.audio}
    language = language or language_of("".join(e.text or e.heard for e in entries[:200])) or "ar"
    heard, listened_by = [entry.heard for entry in entries], GIVEN_TRANSCRIPTS
    if voiced:
        ears = (
            Listener(listener, cache=cache, cross_check=False)
            if isinstance(listener, str)
            else listener
        )
        for index, transcript in _transcribe(voiced, language, ears, len(entries)).items():
            heard[index] = transcript
        listened_by = ears.signature + ("" if len(voiced) == len(entries) else f"+{listened_by}")
    outcomes: list[Outcome] = [
        judge(entry.expect, transcript, language, entry.category, entry.text).outcome
        if transcript.strip()
        else "no_audio"
        for entry, transcript in zip(entries, heard, strict=True)
    ]
    asked = sorted([str(cell) for cell in entry[2:]] for entry in entries)
    signature = Signature(
        set="given", fingerprint=digest(asked, language)[:12], listener=listened_by
    )
    return {
        **_figures(entries, outcomes),
        "signature": str(signature),
        **({"transcripts": heard} if voiced else {}),
    }


def _column(name: str, column: Any) -> Sequence[Any]:
    if isinstance(column, str | bytes | Mapping) or not hasattr(column, "__len__"):
        raise InputError(f"{name} must be a list, not {type(column).__name__}")
    return column  # type: ignore[no-any-return]


def _is_absent(cell: object) -> bool:
    # pandas writes an empty cell as NaN.
    return cell is None or (isinstance(cell, float) and cell != cell)


def _label(cell: object) -> str | None:
    return None if _is_absent(cell) else str(cell) or None


def _prediction(prediction: Any, sampling_rate: int | None, spool: Path) -> tuple[str, str | None]:
    if _is_absent(prediction):
        return "", None
    if isinstance(prediction, str):
        if prediction.startswith(("http://", "https://", "hf://")):
            raise InputError(f"{prediction} is an address; download the audio first")
        if not _names_audio(prediction.strip()):
            return prediction, None
        prediction = prediction.strip()
    source = audio_source(prediction, sampling_rate)
    if isinstance(source, bytes):
        path = spool / (uuid.uuid4().hex + _SPOOLED)
        write_whole(path, source)
        return "", str(path)
    return "", str(source.expanduser().absolute())


def _names_audio(prediction: str) -> bool:
    if prediction.lower().endswith(AUDIO_SUFFIXES):
        return True
    # A bare word or number is a transcript, even if some file happens to bear its name.
    looks_like_path = any(mark in prediction for mark in "/\\_.") and " " not in prediction
    return looks_like_path and os.path.isfile(prediction)  # noqa: PTH113 (never raises)


def _transcribe(
    paths: Mapping[int, str], language: str, listener: Listener, total: int
) -> dict[int, str]:
    rows = list(paths)
    try:
        hearings = listener.hear([Request(Path(path), language) for path in paths.values()])
        transcripts = {rows[index]: hearing.transcript for index, hearing in hearings}
    finally:
        for path in paths.values():
            if path.endswith(_SPOOLED):
                Path(path).unlink(missing_ok=True)
    if faulty := sorted(row for row, transcript in transcripts.items() if transcript.fault):
        name = "" if paths[faulty[0]].endswith(_SPOOLED) else f" ({paths[faulty[0]]})"
        first = f"Row {faulty[0]}{name}: {transcripts[faulty[0]].fault}."
        if sum(transcript.seconds is None for transcript in transcripts.values()) == total:
            raise ArnumError(f"no clip could be read, so there is no score. {first}")
        log.warning(f"{len(faulty)} of {total} clips have no audio, and count as lost. {first}")
    return {row: transcript.text for row, transcript in transcripts.items()}


def _figures(entries: Sequence[Entry], outcomes: Sequence[Outcome]) -> dict[str, Any]:
    by_form: dict[str | None, list[tuple[Hashable, bool]]] = defaultdict(list)
    by_category: dict[str | None, list[tuple[Hashable, bool]]] = defaultdict(list)
    # The nth row with some value in one form is taken for the same sentence as in the others.
    seen: Counter[tuple[str, str | None]] = Counter()
    trials = []
    for entry, outcome in zip(entries, outcomes, strict=True):
        seen[entry.expect, entry.form] += 1
        trial = ((entry.expect, seen[entry.expect, entry.form]), outcome == "recovered")
        trials.append(trial)
        by_form[entry.form].append(trial)
        by_category[entry.category].append(trial)
    overall, counts = _as_dict(rate_of(trials)), Counter(outcomes)
    return {
        "numeral_recovery": overall.pop("rate"),
        **overall,
        "by_form": {k: _as_dict(rate_of(group)) for k, group in by_form.items() if k},
        "by_category": {k: _as_dict(rate_of(group)) for k, group in by_category.items() if k},
        "outcomes": {outcome: counts[outcome] for outcome in OUTCOMES},
    }


def _as_dict(rate: Rate) -> dict[str, Any]:
    return {
        "rate": rate.rate,
        "recovered": rate.count,
        "total": rate.total,
        "interval": rate.interval,
    }
