"""Results in plain words, the same in the terminal, the report and the Markdown summary."""

from collections import Counter
from collections.abc import Mapping, Sequence

from arnum_tts.runs.comparison import Comparison
from arnum_tts.runs.folder import Run
from arnum_tts.runs.records import Result, Setup, Summary, Tally
from arnum_tts.runs.sharing import shareable
from arnum_tts.runs.spread import spreads
from arnum_tts.scoring.outcome import Outcome
from arnum_tts.scoring.paired import Difference, holm
from arnum_tts.scoring.signature import GIVEN_TRANSCRIPTS
from arnum_tts.scoring.statistics import ALPHA, Rate

LOSSES: dict[Outcome, str] = {
    "wrong": "another number was heard in its place",
    "dropped": "the sentence was heard, with a hole where the number was",
    "garbled": "something that is no number was heard in its place",
    "unintelligible": "the sentence itself was not understood",
    "no_audio": "the engine failed or was silent",
}
_FORM_NAMES = {
    "western": "Western digits",
    "arabic_indic": "Arabic-Indic digits",
    "spelled": "Spelled out",
    "unspecified": "Form not given",
    "all": "All forms",
}
IDENTIFIED = "the audio fits this number better than any near miss, or none"
GAP_LEGEND = (
    "In brackets, the 95% interval. The exact paired test decides, at the 5% level. "
    '"Perhaps" marks a row that passes alone, but not once the number of rows is allowed for.'
)
UNKNOWN_LISTENER = (
    "The transcripts were made elsewhere. The comparison is fair only if one listener made all."
)


def one_line(text: str) -> str:
    return "".join(c if c.isprintable() else " " for c in text)


def percent(rate: float) -> str:
    """Rounding never turns a few losses into 100%, or a few successes into 0%."""
    rounded = f"{rate:.0%}"
    return f"{rate:.1%}" if rounded in ("0%", "100%") and 0 < rate < 1 else rounded


def bounds(rate: Rate) -> str:
    low, high = rate.interval
    return f"{low * 100:.0f}-{high * 100:.0f}"


def share(rate: Rate) -> str:
    return f"{rate.count}/{rate.total} {percent(rate.rate):>4} ({bounds(rate)})"


def cell(rate: Rate | None) -> str:
    return f"{percent(rate.rate)}, {rate.count}/{rate.total} ({bounds(rate)})" if rate else ""


def points(gap: Difference) -> str:
    low, high = gap.interval
    return f"{gap.difference * 100:+.1f} ({low * 100:+.1f} to {high * 100:+.1f})"


def p_value(gap: Difference) -> str:
    return f"{gap.p_value:.3f}" if gap.p_value >= 0.001 else f"{max(gap.p_value, 1e-99):.1e}"


def losses(tally: Tally) -> str:
    return ", ".join(f"{tally.outcomes[loss]} {loss}" for loss in LOSSES if tally.outcomes[loss])


def form_name(form: str) -> str:
    return _FORM_NAMES.get(form, form)


def settings(setup: Setup) -> str:
    chosen = {**shareable(setup).engine, "seed": str(setup.seed), "repeats": str(setup.repeats)}
    return "; ".join(f"{name}: {value}" for name, value in chosen.items() if value)


def listener_is_unknown(setups: Sequence[Setup]) -> bool:
    return len(setups) > 1 and {setup.listener for setup in setups} == {GIVEN_TRANSCRIPTS}


def engine_label(setup: Setup, name: str | None = None) -> str:
    """`kokoro (hf_alpha) + spell front end`."""
    frontend = "" if setup.frontend == "none" else f" + {setup.frontend} front end"
    return engine_name(setup, name) + frontend


def engine_name(setup: Setup, name: str | None = None) -> str:
    """`openai tts-1 (alloy)`, with `name` in place of the engine and its model."""
    engine = shareable(setup).engine
    if name is None:
        name = engine.get("name", "unnamed")
        model = engine.get("model", "").partition("@")[0].rpartition("/")[2]
        name += "" if not model or model.lower().startswith(name) else f" {model}"
    return f"{name} ({voice})" if (voice := engine.get("voice")) else name


def listener_label(setup: Setup) -> str:
    if setup.listener == GIVEN_TRANSCRIPTS:
        return "transcripts made elsewhere"
    return setup.listener.partition("@")[0].rpartition("/")[2]


def run_labels(runs: Sequence[Run]) -> list[str]:
    """A different name for each run: its engine, and if need be its folder or its position."""
    labels = [engine_label(run.info.setup) for run in runs]
    for extras in ([run.path.resolve().name for run in runs], range(1, len(runs) + 1)):
        uses = Counter(labels)
        labels = [
            f"{label} [{extra}]" if uses[label] > 1 else label
            for label, extra in zip(labels, extras, strict=True)
        ]
    return labels


def finding(summary: Summary) -> str:
    """The result in a sentence or two, for someone who has not read the manual."""
    recovered, identified = summary.overall.recovered, summary.overall.identified
    written = f"The listener wrote down {recovered.count} of {recovered.total} numbers unaided."
    if identified is None:
        return written
    said = f"The cross-check finds {identified.count} of them in the audio."
    if identified.rate > 0.5 and recovered.count < identified.count / 2:
        said += " So the engine says most of its numbers, but Whisper cannot write them down."
    return f"{written} {said}"


def spread_findings(results: Sequence[Result]) -> list[str]:
    lines = []
    for (over, voice), spread in spreads(results).items():
        scope = f"{len(spread.rates)} {over}s" + (f" of {voice}" if voice else "")
        if spread.identical == spread.utterances:
            lines.append(f"The {scope} gave the very same audio, so they add no certainty.")
        else:
            lines.append(
                f"Over {scope}, the score ran from {percent(min(spread.rates))} to "
                f"{percent(max(spread.rates))} (standard deviation {spread.deviation * 100:.1f} "
                f"points); {spread.unsteady} of {spread.utterances} utterances changed verdict."
            )
    return lines


def comparison_finding(comparison: Comparison, first: str, second: str) -> str:
    gap = comparison.overall
    evidence = f"exact test on {gap.sentences} sentences, p = {p_value(gap)}"
    if not gap.significant:
        # Gains in one form may cancel losses in another, or be drowned by their noise.
        exceptions = "".join(
            f" In the form {form} alone, {second} is {verdict}."
            for form, verdict in gap_verdicts(comparison.by("form")).items()
            if verdict in ("higher", "lower")
        )
        return f"{first} and {second} cannot be told apart overall ({evidence}).{exceptions}"
    better, worse = (second, first) if gap.difference > 0 else (first, second)
    size = abs(gap.difference) * 100
    return f"{better} gets more numbers across than {worse}, by {size:.1f} points ({evidence})."


def gap_verdicts(gaps: Mapping[str, Difference]) -> dict[str, str]:
    """A word on the second run, for each row of a table of differences."""
    verdicts = {}
    adjusted = holm([gap.p_value for gap in gaps.values()])
    for (name, gap), p_holm in zip(gaps.items(), adjusted, strict=True):
        side = "higher" if gap.difference > 0 else "lower"
        doubted = f"perhaps {side}" if gap.significant else "too close to call"
        verdicts[name] = side if p_holm < ALPHA else doubted
    return verdicts
