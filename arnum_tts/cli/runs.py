"""The subcommands that make or update a run folder."""

from pathlib import Path
from typing import Annotated

from typer import Argument, Option, Typer

from arnum_tts.cli import options
from arnum_tts.engines.base import DEFAULT_TIMEOUT
from arnum_tts.errors import InputError

commands = Typer()

FailUnder = Annotated[
    list[str] | None,
    Option(
        metavar="[FORM=]RATE",
        help="Exit with status 1 if the score is lower: 0.8, 80% or western=80%; repeatable.",
    ),
]


@commands.command()
def run(
    engine: options.EngineName = None,
    voice: Annotated[
        list[str] | None,
        Option(metavar="NAME", help="The engine's voice; repeat it to score several in one run."),
    ] = None,
    command: options.CommandLine = None,
    option: options.EngineOptions = None,
    timeout: options.Timeout = DEFAULT_TIMEOUT,
    set: options.SetName = None,
    language: options.Language = None,
    limit: options.Limit = None,
    frontend: Annotated[
        str,
        Option(
            metavar="none|fold|spell",
            help="Before the engine, fold native digits to Western ones, or spell numbers out.",
        ),
    ] = "none",
    repeats: Annotated[int, Option(metavar="N", help="Say each utterance N times.")] = 1,
    seed: options.Seed = 0,
    listener: options.ListenerName = None,
    cache: options.Cache = True,
    cross_check: options.CrossCheck = None,
    synth_only: Annotated[bool, Option("--synth-only", help="Stop after the audio.")] = False,
    out: options.Out = None,
    overwrite: options.Overwrite = False,
    fail_under: FailUnder = None,
) -> None:
    """Synthesise, listen, judge, and print the score by form.

    The same command resumes a run that was stopped, and retries the rows that failed.
    """
    from arnum_tts.cli.display import show_run, track
    from arnum_tts.listening.models import DEFAULT_LISTENER
    from arnum_tts.runs import floor, pipeline
    from arnum_tts.sets.catalogue import DEFAULT_SET

    floors = [floor.parse_floor(written) for written in fail_under or ()]
    if floors and synth_only:
        raise InputError("--synth-only gives no score for --fail-under to check")
    name, engine_options = options.engine_choice(engine, command, option)
    made = pipeline.run(
        name,
        voice=voice,
        options=engine_options,
        timeout=timeout,
        set=set or DEFAULT_SET,
        language=language,
        limit=limit,
        frontend=frontend,
        repeats=repeats,
        seed=seed,
        listener=listener or DEFAULT_LISTENER,
        cache=cache,
        cross_check=cross_check is not False,
        synth_only=synth_only,
        out=out,
        overwrite=overwrite,
        track=track,
    )
    if synth_only:
        print(f"The audio is in {made.path / 'audio'}. To score it: arnum-tts score {made.path}")
    else:
        show_run(made)
        floor.enforce(floors, made.summary)


@commands.command()
def score(
    source: Annotated[
        Path, Argument(help="A folder of audio, a file of transcripts, or a run folder.")
    ],
    set: options.SetName = None,
    language: options.Language = None,
    limit: options.Limit = None,
    engine: Annotated[
        str | None,
        Option(metavar="NAME", help="The engine's name; it picks files named engine__id__form."),
    ] = None,
    listener: options.ListenerName = None,
    cache: options.Cache = True,
    cross_check: options.CrossCheck = None,
    out: options.Out = None,
    overwrite: options.Overwrite = False,
    fail_under: FailUnder = None,
) -> None:
    """Score your own audio or transcripts, or listen to a run again.

    Audio files are named id__form.wav. Transcripts need the column heard, with expect or with id
    and form. A run keeps its first result, and the rows that moved are shown.
    """
    from arnum_tts.cli.display import show, show_run, track
    from arnum_tts.reports.tables import movement_table
    from arnum_tts.runs import floor, scoring
    from arnum_tts.runs.folder import is_run, load_run
    from arnum_tts.runs.rescoring import Movement

    floors = [floor.parse_floor(written) for written in fail_under or ()]
    first = load_run(source) if is_run(source) else None
    made = scoring.score(
        source,
        set=set,
        language=language,
        limit=limit,
        engine=engine,
        listener=listener,
        cache=cache,
        cross_check=cross_check,
        out=out,
        overwrite=overwrite,
        track=track,
    )
    if first and first.results and made.path != first.path:
        before, after = (str(one.info.listener_name) for one in (first, made))
        show(movement_table(Movement.between(first, made), "recovered", before, after))
    show_run(made)
    floor.enforce(floors, made.summary)


@commands.command()
def rescore(
    sources: Annotated[
        list[Path], Argument(metavar="RUN...", help="Run folders, or files of results.")
    ],
    accept_digit_changes: Annotated[
        bool, Option("--accept-digit-changes", help="Write even if a digit-form score moves.")
    ] = False,
    dry_run: Annotated[bool, Option("--dry-run", help="Show the changes only.")] = False,
) -> None:
    """Judge stored transcripts again with today's scorer.

    A run is updated in place. A file of results is left alone, and gets a new run folder.
    """
    from arnum_tts.cli.display import show
    from arnum_tts.reports.tables import movement_table
    from arnum_tts.runs import rescoring

    rescorings = [rescoring.rescore(source) for source in sources]
    for one in rescorings:
        print(one.source)
        show(movement_table(one.movement, "recovered", "old", "new"))
    if not dry_run:
        for saved in rescoring.save(rescorings, accept_digit_changes):
            print(f"written: {saved.path}")
