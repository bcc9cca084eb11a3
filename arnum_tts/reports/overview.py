"""What the report and the Markdown summary say about one run or several."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property

from arnum_tts.reports import wording
from arnum_tts.runs.comparison import Comparison, widest_form_gap
from arnum_tts.runs.folder import Run
from arnum_tts.runs.records import Summary, Tally
from arnum_tts.runs.summary import grouped, recovery, summarise
from arnum_tts.scoring.paired import Difference
from arnum_tts.scoring.signature import mismatches
from arnum_tts.scoring.statistics import Rate

ALL = "all"
_IN_FORM = {
    "western": "in Western digits",
    "arabic_indic": "in Arabic-Indic digits",
    "spelled": "when spelled out",
}


@dataclass(frozen=True)
class Panel:
    """One run."""

    run: Run
    label: str

    @cached_property
    def summary(self) -> Summary:
        # Counted again, since a folder from an earlier release may lack some of the tables.
        return summarise(self.run.results)

    @property
    def tallies(self) -> dict[str, Tally]:
        return {**self.summary.by_form, ALL: self.summary.overall}

    @property
    def finding(self) -> str:
        finding = wording.finding(self.summary)
        if (gap := widest_form_gap(self.run.results)) is None:
            return finding
        worst, best = (
            f"{wording.percent(self.tallies[form].recovered.rate)} {_IN_FORM.get(form, form)}"
            for form in gap
        )
        return f"{finding} How the number is written matters: {best}, but {worst}."

    @cached_property
    def spread(self) -> list[str]:
        return wording.spread_findings(self.run.results)

    def grid(self, by: str) -> dict[str, dict[str, Rate]]:
        """The score for each category, slice or voice, in each form and in `ALL` of them."""
        return {
            name: {form: recovery(part) for form, part in grouped(rows, "form").items()}
            | {ALL: recovery(rows)}
            for name, rows in grouped(self.run.results, by).items()
        }


class Overview:
    def __init__(self, runs: Sequence[Run]) -> None:
        labels = wording.run_labels(runs)
        self.panels = [Panel(run, label) for run, label in zip(runs, labels, strict=True)]
        self.setups = [run.info.setup for run in runs]
        self.mismatches = mismatches(self.setups)
        self.rows = [row for run in runs for row in run.results]
        self.forms = self.groups("form")
        self.cross_checked = any(panel.summary.overall.identified for panel in self.panels)

    @property
    def title(self) -> str:
        sets = " and ".join(dict.fromkeys(setup.set for setup in self.setups))
        subject = self.panels[0].label if len(self.panels) == 1 else f"{len(self.panels)} runs"
        return f"{subject} on the set {sets}"

    @property
    def finding(self) -> str:
        if len(self.panels) == 1:
            return self.panels[0].finding
        if self.mismatches:
            return (
                "These runs are not ranked, and their scores cannot be compared: they have "
                f"{' and '.join(self.mismatches)}."
            )
        first, second, *rest = sorted(self.panels, key=lambda p: -p.summary.overall.recovered.rate)
        paired = Comparison(second.run, first.run)
        finding = wording.comparison_finding(paired, second.label, first.label)
        return f"Of the two highest scores: {finding}" if rest else finding

    @property
    def gaps(self) -> dict[str, list[tuple[str, Difference, str]]]:
        """Each later run against the first, if they can be compared: (form, gap, verdict)."""
        first, *others = self.panels
        tables = {}
        for other in () if self.mismatches else others:
            paired = Comparison(first.run, other.run)
            tables[other.label] = [
                (form, gaps[form], verdict)
                for gaps in ({ALL: paired.overall}, paired.by("form"))
                for form, verdict in wording.gap_verdicts(gaps).items()
            ]
        return tables

    def groups(self, by: str) -> list[str]:
        return list(grouped(self.rows, by))
