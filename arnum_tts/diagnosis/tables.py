"""A diagnosis in the terminal. Users' text goes in as `Text`, so it is never read as markup."""

from collections.abc import Iterator

from rich.console import Group, RenderableType
from rich.padding import Padding
from rich.table import Table
from rich.text import Text

from arnum_tts.diagnosis import wording
from arnum_tts.diagnosis.records import Diagnosis, TextCheck, Trial
from arnum_tts.reports.tables import plain_table, printable
from arnum_tts.reports.wording import p_value, percent, share


def diagnosis_view(diagnosis: Diagnosis) -> RenderableType:
    return Group(*_sections(diagnosis))


def _sections(diagnosis: Diagnosis) -> Iterator[RenderableType]:
    engine = " ".join(filter(None, map(diagnosis.engine.get, ("name", "voice", "tokenizer"))))
    yield printable(f"{engine} on the set {diagnosis.set}: {diagnosis.sentences} sentences")
    yield Text()
    if diagnosis.text_check:
        yield from _text_check(diagnosis.text_check)
    else:
        yield Text("No text check: this engine does not show how it reads. See --tokenizer.")
    if baseline := diagnosis.baseline:
        yield Text(
            f"Baseline: with numbers in words, Whisper recovers {share(baseline.spelled)}, and "
            f"gets {percent(baseline.carrier_cer)} of the letters around them wrong (carrier CER)."
        )
    yield _trials(diagnosis)
    for name, form in diagnosis.forms.items():
        yield Text(f"{name}: {form.summary}", style="bold")
        for line in (*form.evidence, form.advice):
            yield Padding.indent(printable(line), 2)
        yield Text()
    if diagnosis.fix:
        yield Text(f"For all forms together: --frontend {diagnosis.fix}", style="bold")
    if diagnosis.depth != "text":
        yield Text("In brackets, the 95% interval.", style="dim")
    if diagnosis.depth == "listening":
        yield Text("against none: sentences won and lost, and the exact paired test.", style="dim")


def _text_check(check: TextCheck) -> Iterator[Text]:
    for language, symbols in check.symbols.items():
        rates = ", ".join(f"{n:.1f} {form}" for form, n in check.tokens_per_word[language].items())
        yield Text(f"Text check ({language}): {wording.lost_symbols(symbols)}")
        yield Text(f"Tokens per word ({language}): {rates}")


def _trials(diagnosis: Diagnosis) -> Table:
    rows = [
        {"form": name if frontend == "none" else "", "front end": frontend}
        | _cells(trial, diagnosis.sentences)
        for name, form in diagnosis.forms.items()
        for frontend, trial in form.trials.items()
        if name != "spelled" or frontend == "none"
    ]
    columns = [column for column in rows[0] if any(row[column] for row in rows)]
    table = plain_table(*columns)
    for row in rows:
        table.add_row(*(row[column] for column in columns))
    return table


def _cells(trial: Trial, total: int) -> dict[str, str]:
    gap = trial.gain
    return {
        "intact": "" if trial.intact is None else f"{trial.intact}/{total}",
        "speech added": wording.seconds(trial.seconds_added) if trial.seconds_added else "",
        "recovered": share(trial.recovered) if trial.recovered else "",
        "identified": f"{trial.identified.count}/{total}" if trial.identified else "",
        "against none": f"+{gap.better} -{gap.worse}, p = {p_value(gap)}" if gap else "",
    }
