"""From the raters' files to the findings."""

from collections import Counter
from collections.abc import Iterator, Sequence
from pathlib import Path

from pydantic import BaseModel, Field

from arnum_tts import __version__
from arnum_tts.runs.folder import Run, finished_run
from arnum_tts.runs.stored import read_versioned
from arnum_tts.scoring.version import SCORER_VERSION
from arnum_tts.survey.gathering import with_verdicts
from arnum_tts.survey.places import only_key
from arnum_tts.survey.records import KEY_VERSION, Key
from arnum_tts.survey.responses import read_responses
from arnum_tts.survey.screening import Policy, Rater, screen
from arnum_tts.survey.summary import Agreement, Cell, agreements, cells, is_code_switched
from arnum_tts.survey.trials import Trial, trials_of

RESULTS_VERSION = 1
# Below this, the spread between raters is little more than a guess.
_FEW_RATERS = 5


class SurveyResults(BaseModel, frozen=True):
    """`summary.json`. `trials` are the rows of `answers.jsonl`, with those that were left out."""

    format_version: int = RESULTS_VERSION
    made_by: str = f"arnum-tts {__version__}"
    scorer: str = SCORER_VERSION
    survey: str
    signatures: dict[str, str]
    cautions: tuple[str, ...]
    cells: tuple[Cell, ...]
    code_switched: tuple[Cell, ...]
    agreement: tuple[Agreement, ...]
    raters_by_list: tuple[int, ...]
    raters: tuple[Rater, ...]
    trials: tuple[Trial, ...] = Field(default=(), exclude=True, repr=False)


def survey_results(
    *answers: str | Path,
    key: str | Path | None = None,
    runs: Sequence[Run | str | Path] = (),
    keep_inattentive: bool = False,
    drop_partial: bool = False,
    shared_numbers: bool = False,
) -> SurveyResults:
    """The arguments are the options of `arnum-tts survey results`. Nothing is written."""
    key_file = Path(key) if key else only_key()
    known = read_versioned(key_file, Key, KEY_VERSION)
    known = with_verdicts(known, [finished_run(run) for run in runs])
    responses = read_responses([Path(source) for source in answers], known, key_file)
    raters = screen(responses, known, Policy(keep_inattentive, drop_partial, shared_numbers))
    trials = [trial for rater in raters for trial in trials_of(rater, known)]
    kept = [trial for trial in trials if trial.kept]
    taken = Counter(rater.list for rater in raters if rater.kept)
    by_list = tuple(taken[number] for number in range(1, len(known.lists) + 1))
    scripted = sum(response.automated for response in responses.values())
    return SurveyResults(
        survey=known.survey,
        signatures=known.signatures,
        cautions=tuple(_cautions(known, by_list, kept, scripted)),
        cells=cells(kept),
        code_switched=cells(list(filter(is_code_switched, kept))),
        agreement=agreements(kept),
        raters_by_list=by_list,
        raters=tuple(raters),
        trials=tuple(trials),
    )


def _cautions(
    key: Key, by_list: Sequence[int], kept: Sequence[Trial], scripted: int
) -> Iterator[str]:
    if scripted:
        yield f"A script drove the browser for {scripted} of the files, so no human rated those."
    if not (raters := sum(by_list)):
        yield "Every rater was left out, so there are no scores."
        return
    if raters == 1:
        yield "With one rater, the intervals cannot allow for how people differ."
    elif raters < _FEW_RATERS:
        yield f"With only {raters} raters, the intervals are rough."
    if (fewest := min(by_list)) < max(by_list):
        short = [str(number) for number, taken in enumerate(by_list, 1) if taken == fewest]
        yield (
            f"The lists have from {fewest} to {max(by_list)} raters, so the engines and forms were "
            f"not heard on quite the same sentences. Lists with {fewest}: {', '.join(short)}."
        )
    if silent := sum(trial.fault is not None for trial in kept):
        yield f"{silent} of {len(kept)} trials had no audio. They count as lost, and are not rated."
    if unread := sum(trial.human_outcome == "garbled" for trial in kept):
        yield (
            f"In {unread} typed answers no number could be read, so they count as lost. "
            "Look them over: their human_outcome is garbled."
        )
    if not key.checks:
        yield "The survey had no attention checks."
    yield from (f"The runs have {mismatch}." for mismatch in key.cautions)
