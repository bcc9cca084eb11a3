"""The subcommand that audits a training corpus."""

from pathlib import Path
from typing import Annotated

from typer import Argument, Option, Typer

from arnum_tts.cli import options
from arnum_tts.corpus.settings import DEFAULT_SPEAKER_MODEL, NO_SPEAKER_MODEL, Settings

commands = Typer()

Column = Annotated[str | None, Option(metavar="NAME", help="Where the usual names do not fit.")]


@commands.command()
def audit(
    corpus: Annotated[
        str,
        Argument(
            metavar="CORPUS",
            help="An LJSpeech-style folder, a Hugging Face audio folder or dataset, or a manifest.",
        ),
    ],
    language: options.Language = None,
    max_cer: Annotated[
        float, Option(metavar="RATE", help="Reject a clip whose character error rate is higher.")
    ] = Settings.max_cer,
    min_seconds: Annotated[
        float, Option(metavar="SECONDS", help="Reject a clip with less speech.")
    ] = Settings.min_seconds,
    speaker_model: Annotated[
        str | None,
        Option(
            metavar="NAME|DIR",
            help=f"An x-vector model, or {NO_SPEAKER_MODEL}. By default {DEFAULT_SPEAKER_MODEL}.",
        ),
    ] = None,
    min_similarity: Annotated[
        float, Option(metavar="COSINE", help="Voices less alike than this are two speakers.")
    ] = Settings.min_similarity,
    sample: Annotated[
        int, Option(metavar="N", help="Kept clips from each source on the spot-check page.")
    ] = Settings.sample,
    seed: Annotated[int, Option(metavar="N", help="Draws the sample.")] = Settings.seed,
    audio_column: Column = None,
    text_column: Column = None,
    source_column: Column = None,
    listener: options.ListenerName = None,
    cache: options.Cache = True,
    ray: Annotated[
        str | None, Option(metavar="ADDRESS", help="Listen on this Ray cluster: HOST:PORT or auto.")
    ] = None,
    workers: Annotated[
        int | None,
        Option(metavar="N", help="With --ray. By default one for each GPU, or else each machine."),
    ] = None,
    out: Annotated[
        Path | None, Option(metavar="DIR", help="Where to write. By default a folder in audits/.")
    ] = None,
    overwrite: options.Overwrite = False,
) -> None:
    """Find the faulty clips in a training corpus, and the numerals that it cannot teach.

    The corpus is never changed. Run the same command again to resume, or to try other limits
    without listening again.
    """
    settings = Settings(max_cer, min_seconds, min_similarity, sample, seed)

    from arnum_tts.cli.display import show, track
    from arnum_tts.corpus import folder, pipeline
    from arnum_tts.corpus.tables import audit_view
    from arnum_tts.listening.models import DEFAULT_LISTENER

    path, summary = pipeline.audit(
        corpus,
        settings,
        language=language,
        audio_column=audio_column,
        text_column=text_column,
        source_column=source_column,
        listener=listener or DEFAULT_LISTENER,
        speaker_model=speaker_model,
        cache=cache,
        ray=ray,
        workers=workers,
        out=out,
        overwrite=overwrite,
        track=track,
    )
    show(audit_view(summary))
    print(f"\nkept clips: {path / folder.KEPT}\nevery verdict: {path / folder.CLIPS}")
    print(f"spot check: {path / folder.SPOT_CHECK}\nreport: {path / folder.REPORT}")
