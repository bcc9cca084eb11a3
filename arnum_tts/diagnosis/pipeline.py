"""The whole diagnosis: check the text, time the audio, listen, and explain."""

from collections.abc import Iterable, Mapping, Sequence
from pathlib import Path

from arnum_tts.diagnosis.findings import baseline_of, explain
from arnum_tts.diagnosis.folder import CLIPS, claim, default_folder, save
from arnum_tts.diagnosis.measuring import cases_of, hearings, seeds_of, timings
from arnum_tts.diagnosis.records import Depth, Diagnosis, Utterance
from arnum_tts.diagnosis.sentences import in_all_forms
from arnum_tts.diagnosis.takes import Takes
from arnum_tts.diagnosis.text_check import TextChecker
from arnum_tts.engines.base import DEFAULT_TIMEOUT, Engine, EngineConfig, Reader
from arnum_tts.engines.function import Function
from arnum_tts.engines.pretrained.tokenizer import Tokenizer
from arnum_tts.engines.registry import EngineSource, make_engine
from arnum_tts.errors import InputError
from arnum_tts.frontends import FRONTENDS
from arnum_tts.listening.listener import Listener
from arnum_tts.listening.models import DEFAULT_LISTENER
from arnum_tts.progress import Track, untracked
from arnum_tts.runs.pipeline import run
from arnum_tts.sets.catalogue import DEFAULT_SET, SetSource, load_set

DEFAULT_LIMIT = 30


def diagnose(
    engine: EngineSource | None = None,
    *,
    voice: str | None = None,
    options: Mapping[str, str] | None = None,
    timeout: float = DEFAULT_TIMEOUT,
    tokenizer: str | Path | None = None,
    set: SetSource = DEFAULT_SET,
    language: str | None = None,
    limit: int | None = None,
    seed: int = 0,
    listener: str | Listener = DEFAULT_LISTENER,
    cache: bool = True,
    cross_check: bool = True,
    text_only: bool = False,
    synth_only: bool = False,
    out: str | Path | None = None,
    overwrite: bool = False,
    track: Track = untracked,
) -> Diagnosis:
    """Say, for each form, why an engine loses numbers and which front end helps.

    The arguments are the options of `arnum-tts diagnose`. A `tokenizer` without an engine is
    checked alone; with neither, the engine is espeak.
    """
    sentences = in_all_forms(load_set(set, language), DEFAULT_LIMIT if limit is None else limit)
    config = EngineConfig(voice, timeout, options or {})
    speaker = None
    if engine is not None or tokenizer is None:
        speaker = make_engine(engine or "espeak", config)
    elif voice or options or synth_only:
        raise InputError("a tokenizer alone has no voice, options or audio; name its --engine too")
    reader = Tokenizer(str(tokenizer)) if tokenizer else speaker
    checker = TextChecker(reader) if isinstance(reader, Reader) else None
    depth: Depth = "duration" if synth_only else "listening"
    if text_only or speaker is None:
        if checker is None:
            raise InputError("this engine does not show how it reads text; name its --tokenizer")
        depth, speaker = "text", None
    elif isinstance(listener, str) and not synth_only:
        listener = Listener(listener, cache=cache, cross_check=cross_check)
    settings = dict(speaker.settings) if speaker else _as_asked(engine, config, tokenizer)
    if tokenizer:
        settings["tokenizer"] = str(tokenizer)

    cases = cases_of(sentences.items)
    utterances = [case.blank() for case in cases]
    if checker:
        arrivals = ({"arrival": checker.arrival(case.given)} for case in cases)
        utterances = _with(utterances, track(arrivals, "Checking the text", len(cases)))
    folder = Path(out) if out else default_folder(settings, sentences.name, depth)
    signature = baseline = None
    # A function may be a model in training, so its clips from an earlier attempt are not used.
    with claim(folder, overwrite, resume=not isinstance(speaker, Function)):
        if speaker:
            takes = Takes(speaker, folder / CLIPS, seeds_of(cases, seed), track)
            utterances = _with(utterances, timings(cases, takes, folder))
        if depth == "listening":
            runs = {
                name: run(
                    takes,
                    set=sentences,
                    frontend=name,
                    seed=seed,
                    listener=listener,
                    out=folder / name,
                    overwrite=True,
                    track=_only_listening(track, name),
                )
                for name in FRONTENDS
            }
            heard = hearings(cases, {name: made.results for name, made in runs.items()})
            utterances = _with(utterances, [{"heard": one} for one in heard])
            signature, baseline = runs["none"].signature, baseline_of(runs["none"].results)
        forms, utterances = explain(utterances)
        return save(
            Diagnosis(
                path=folder,
                engine=settings,
                set=sentences.name,
                sentences=len(sentences.in_form("spelled")),
                depth=depth,
                signature=signature,
                forms=forms,
                baseline=baseline,
                text_check=checker.overview(sentences.items) if checker else None,
                utterances=utterances,
            )
        )


def _with(
    utterances: Sequence[Utterance], fields: Iterable[Mapping[str, object]]
) -> list[Utterance]:
    return [one.model_copy(update=new) for one, new in zip(utterances, fields, strict=True)]


def _as_asked(
    engine: EngineSource | None, config: EngineConfig, tokenizer: str | Path | None
) -> dict[str, str]:
    """A name for a text check, since an engine's own settings may need its weights."""
    if isinstance(engine, Engine):
        return dict(engine.settings)
    name = engine if isinstance(engine, str) else "tokenizer" if tokenizer else "espeak"
    model = {key: config.options[key] for key in ("model", "normalize") if key in config.options}
    return {"name": name, "voice": Path(config.voice or "").name, **model}


def _only_listening(track: Track, frontend: str) -> Track:
    """The runs only copy audio that is already made, which needs no progress bar."""
    return lambda steps, title, total: (
        track(steps, f"{title}, front end {frontend}", total) if title == "Listening" else steps
    )
