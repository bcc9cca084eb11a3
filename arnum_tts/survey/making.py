"""Writing the folder that raters open, and the key that the organiser keeps."""

import os
import random
import secrets
from collections.abc import Mapping
from importlib.resources import files
from pathlib import Path
from tomllib import loads
from typing import NamedTuple

from arnum_tts.errors import ClipError, InputError
from arnum_tts.progress import Track, log, untracked
from arnum_tts.reports.rendering import render_in
from arnum_tts.reports.wording import run_labels
from arnum_tts.runs.folder import AUDIO, Run, load_run
from arnum_tts.scoring.signature import mismatches
from arnum_tts.storage import write_whole
from arnum_tts.survey import DEFAULT_CHECKS, DEFAULT_PER_RATER, places, sound
from arnum_tts.survey.assignment import deal
from arnum_tts.survey.gathering import Source, gather
from arnum_tts.survey.records import LONGEST_ANSWER, RESPONSE_VERSION, Key, Stimulus

MOST_CLIPS = 20_000
MOST_PER_RATER = 500
# Without digits or vowels, a code cannot spell a number or a name by chance.
_CODE_LETTERS, _CODE_LENGTH = "bcdfghjklmnpqrstvwxz", 14


class Survey(NamedTuple):
    """`folder` is for the raters, and `key_file` for the organiser alone."""

    folder: Path
    key_file: Path
    key: Key


def make_survey(
    *runs: Run | str | Path,
    out: str | Path | None = None,
    key: str | Path | None = None,
    language: str | None = None,
    limit: int | None = None,
    per_rater: int = DEFAULT_PER_RATER,
    checks: int = DEFAULT_CHECKS,
    seed: int = 0,
    track: Track = untracked,
) -> Survey:
    """The arguments are the options of `arnum-tts survey make`."""
    _check_options(per_rater, checks, seed)
    folder = Path(out) if out else places.free_name("survey")
    key_file = places.key_place(folder, key)
    places.check_unused(folder)
    loaded = [run if isinstance(run, Run) else load_run(run) for run in runs]
    sources = {_new_code(): source for source in gather(loaded, language, limit)}
    if len(sources) > MOST_CLIPS:
        raise InputError(
            f"{len(sources):,} clips are over the limit of {MOST_CLIPS:,}: use --limit"
        )
    beeps = {_new_code(): count for count in sound.BEEP_COUNTS if checks}
    dealt = deal({code: stimulus for code, (stimulus, _) in sources.items()}, per_rater, seed)
    draw = random.Random(seed)
    with places.whole_folder(folder) as draft:
        stimuli = _write_audio(draft / AUDIO, sources, beeps, track)
        made = Key(
            survey=_new_code(),
            language=next(iter(stimuli.values())).language,
            signatures=dict(zip(run_labels(loaded), (r.signature for r in loaded), strict=True)),
            cautions=tuple(mismatches([run.info.setup for run in loaded])),
            stimuli=stimuli,
            checks=beeps,
            lists=tuple((*codes, *draw.sample(list(beeps), checks)) for codes in dealt),
        )
        write_whole(draft / places.PAGE, _page(made))
        _write_key(key_file, made)
    for mismatch in made.cautions:
        log.warning(f"Caution: the runs have {mismatch}.")
    return Survey(folder, key_file, made)


def _check_options(per_rater: int, checks: int, seed: int) -> None:
    if not 1 <= per_rater <= MOST_PER_RATER:
        raise InputError(f"--per-rater must be from 1 to {MOST_PER_RATER}, not {per_rater}")
    if not 0 <= checks <= len(sound.BEEP_COUNTS):
        raise InputError(f"--checks must be from 0 to {len(sound.BEEP_COUNTS)}, not {checks}")
    if seed < 0:
        raise InputError(f"--seed must be 0 or more, not {seed}")


def _new_code() -> str:
    # Never from the seed, with which anyone could work the key out again.
    return "".join(secrets.choice(_CODE_LETTERS) for _ in range(_CODE_LENGTH))


def _write_audio(
    folder: Path, sources: Mapping[str, Source], beeps: Mapping[str, int], track: Track
) -> dict[str, Stimulus]:
    stimuli = {code: stimulus for code, (stimulus, _) in sources.items()}
    # In the order of the random codes, so that the files' times do not sort them by engine.
    codes = sorted([*beeps, *(code for code, (_, path) in sources.items() if path)])
    for code in track(codes, "Evening out audio", len(codes)):
        path = sources[code][1] if code in sources else None
        try:
            content = sound.evened(path) if path else sound.beeps(beeps[code])
            write_whole(folder / f"{code}.wav", content)
        except ClipError as error:
            stimuli[code] = stimuli[code].model_copy(update={"fault": str(error)})
    if all(stimulus.fault for stimulus in stimuli.values()):
        raise InputError(f"no clip can be played: {next(iter(stimuli.values())).fault}")
    return stimuli


def _page(key: Key) -> str:
    settings = {
        "version": RESPONSE_VERSION,
        "survey": key.survey,
        "language": key.language,
        "lists": [key.playlist(number) for number in range(1, len(key.lists) + 1)],
        "words": loads(files("arnum_tts.survey").joinpath("words.toml").read_text("utf-8")),
    }
    values = {"settings": settings, "has_checks": bool(key.checks), "longest": LONGEST_ANSWER}
    return render_in("arnum_tts.survey", "survey.html", **values)


def _write_key(path: Path, key: Key) -> None:
    path.parent.mkdir(parents=True, exist_ok=True)
    # Readable by its owner alone, so that a web server on the same machine cannot serve it.
    with open(path, "x", encoding="utf-8", opener=lambda p, f: os.open(p, f, 0o600)) as file:
        file.write(key.model_dump_json(indent=1) + "\n")
