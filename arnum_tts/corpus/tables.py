"""An audit's summary, for a terminal."""

from rich.console import Group, RenderableType
from rich.text import Text

from arnum_tts.corpus.amounts import duration
from arnum_tts.corpus.summary import Summary
from arnum_tts.corpus.verdicts import REASONS
from arnum_tts.reports.tables import plain_table, printable
from arnum_tts.reports.wording import form_name


def audit_view(summary: Summary) -> RenderableType:
    parts: list[RenderableType] = [Text(summary.finding(), style="bold")]
    if summary.by_reason:
        rejected = plain_table("rejected", "clips", "audio", "meaning")
        for reason, meaning in REASONS.items():
            if amount := summary.by_reason.get(reason):
                rejected.add_row(reason, f"{amount.clips:,}", duration(amount.hours), meaning)
        parts.append(rejected)
    if "wrong_transcript" in summary.by_reason:
        parts.append(Text(summary.other_limits()))
    for language, coverage in summary.coverage.items():
        forms = plain_table(f"numerals ({language})", "clips", "kept", "kept audio")
        for form, amount in coverage.by_form.items():
            counts = f"{amount.clips:,}", f"{amount.kept_clips:,}", duration(amount.kept_hours)
            forms.add_row(form_name(form), *counts)
        parts.append(forms)
    return Group(*parts, *(printable(f"warning: {warning}") for warning in summary.warnings))
