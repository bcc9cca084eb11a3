"""The subcommands of the listening test for people."""

from pathlib import Path
from typing import Annotated

from typer import Argument, Option, Typer

from arnum_tts.cli.options import Limit
from arnum_tts.survey import DEFAULT_CHECKS, DEFAULT_PER_RATER

commands = Typer()
survey = Typer(no_args_is_help=True, help="Run a blinded listening test with people.")
commands.add_typer(survey, name="survey")


@survey.command()
def make(
    runs: Annotated[list[Path], Argument(metavar="RUN...", help="Runs that hold their audio.")],
    out: Annotated[
        Path | None, Option(metavar="DIR", help="The raters' folder. By default a new survey/.")
    ] = None,
    key: Annotated[
        Path | None,
        Option(metavar="FILE", help="Where the key goes. By default <DIR's name>.key.json, here."),
    ] = None,
    language: Annotated[
        str | None, Option(metavar="ar|ur", help="Which sentences, if the runs hold both.")
    ] = None,
    limit: Limit = None,
    per_rater: Annotated[
        int, Option(metavar="N", help="The most sentences that one rater hears.")
    ] = DEFAULT_PER_RATER,
    checks: Annotated[
        int, Option(metavar="N", help="Attention checks for each rater, up to 4.")
    ] = DEFAULT_CHECKS,
    seed: Annotated[int, Option(metavar="N", help="Decides which clips share a list.")] = 0,
) -> None:
    """Write a folder for the raters, which needs no server, and a key for you."""
    from arnum_tts.cli.display import track
    from arnum_tts.survey.making import make_survey
    from arnum_tts.survey.places import PAGE

    folder, key_file, made = make_survey(
        *runs,
        out=out,
        key=key,
        language=language,
        limit=limit,
        per_rater=per_rater,
        checks=checks,
        seed=seed,
        track=track,
    )
    lists = len(made.lists)
    longest = max(len(made.playlist(number + 1)) for number in range(lists))
    print(
        f"{len(made.stimuli)} clips in {lists} lists. A rater hears up to {longest}, with checks."
    )
    if faulty := sum(stimulus.fault is not None for stimulus in made.stimuli.values()):
        print(f"{faulty} clips have no audio. They are not played, and will count as lost.")
    print(
        f"Number your raters 1, 2, 3 and so on; every {lists} of them hear each clip once.\n"
        f"They type their number in, or get it in their link: {PAGE}?rater=1\n\n"
        f"for the raters: {folder / PAGE} (share the whole folder)\n"
        f"for you alone: {key_file} (answers cannot be read without it; never upload it)"
    )


@survey.command()
def results(
    answers: Annotated[
        list[Path], Argument(metavar="ANSWERS...", help="The raters' files, or folders of them.")
    ],
    key: Annotated[
        Path | None, Option(metavar="FILE", help="By default the only *.key.json in this folder.")
    ] = None,
    out: Annotated[
        Path | None, Option(metavar="DIR", help="Where to write. By default a new survey-results/.")
    ] = None,
    run: Annotated[
        list[Path] | None,
        Option(metavar="DIR", help="Take the machine's verdicts from this run; repeatable."),
    ] = None,
    keep_inattentive: Annotated[
        bool, Option("--keep-inattentive", help="Count raters who failed an attention check.")
    ] = False,
    drop_partial: Annotated[
        bool, Option("--drop-partial", help="Leave out raters who did not finish.")
    ] = False,
    shared_numbers: Annotated[
        bool,
        Option("--shared-numbers", help="Several people had one rater number: count each sitting."),
    ] = False,
) -> None:
    """Merge the raters' files into recovery, opinion scores and agreement with the machine."""
    from arnum_tts.cli.display import show
    from arnum_tts.errors import ArnumError
    from arnum_tts.runs.folder import REPORT
    from arnum_tts.survey.results import survey_results
    from arnum_tts.survey.showing import results_tables, write_results

    found = survey_results(
        *answers,
        key=key,
        runs=run or (),
        keep_inattentive=keep_inattentive,
        drop_partial=drop_partial,
        shared_numbers=shared_numbers,
    )
    folder = write_results(found, out)
    show(results_tables(found))
    print(f"\nreport: {folder / REPORT}\nresults folder: {folder}")
    if not found.cells:
        raise ArnumError("no answers count, so there are no scores")
