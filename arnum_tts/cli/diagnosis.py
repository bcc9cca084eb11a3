"""The subcommand that says why numbers are lost."""

from typing import Annotated

from typer import Option, Typer

from arnum_tts.cli import options
from arnum_tts.engines.base import DEFAULT_TIMEOUT

commands = Typer()


@commands.command()
def diagnose(
    engine: options.EngineName = None,
    voice: options.Voice = None,
    command: options.CommandLine = None,
    option: options.EngineOptions = None,
    timeout: options.Timeout = DEFAULT_TIMEOUT,
    tokenizer: Annotated[
        str | None,
        Option(
            metavar="NAME|DIR",
            help="The model's tokenizer, where the engine hides it; or one to check alone.",
        ),
    ] = None,
    text_only: Annotated[
        bool, Option("--text-only", help="Stop after the text check: no audio and no weights.")
    ] = False,
    synth_only: Annotated[
        bool, Option("--synth-only", help="Stop after timing the audio: no Whisper.")
    ] = False,
    set: options.SetName = None,
    language: options.Language = None,
    limit: Annotated[
        int | None, Option(metavar="N", help="Only N sentences; 30 by default.")
    ] = None,
    seed: options.Seed = 0,
    listener: options.ListenerName = None,
    cache: options.Cache = True,
    cross_check: options.CrossCheck = None,
    out: options.Out = None,
    overwrite: options.Overwrite = False,
) -> None:
    """Say why an engine loses numbers, and which front end brings them back.

    Checks what reaches the model, times each sentence with and without its numeral, and listens
    to every form behind every front end.
    """
    from arnum_tts.cli.display import show, track
    from arnum_tts.diagnosis import pipeline
    from arnum_tts.diagnosis.folder import DIAGNOSIS
    from arnum_tts.diagnosis.tables import diagnosis_view
    from arnum_tts.listening.models import DEFAULT_LISTENER
    from arnum_tts.sets.catalogue import DEFAULT_SET

    name, engine_options = options.engine_choice(engine, command, option)
    found = pipeline.diagnose(
        name if engine or command else None,
        voice=voice,
        options=engine_options,
        timeout=timeout,
        tokenizer=tokenizer,
        text_only=text_only,
        synth_only=synth_only,
        set=set or DEFAULT_SET,
        language=language,
        limit=limit,
        seed=seed,
        listener=listener or DEFAULT_LISTENER,
        cache=cache,
        cross_check=cross_check is not False,
        out=out,
        overwrite=overwrite,
        track=track,
    )
    show(diagnosis_view(found))
    print(f"Each sentence, with what the model saw and what was heard: {found.path / DIAGNOSIS}")
