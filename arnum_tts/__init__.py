"""Does the listener get the number? A numeral benchmark for Arabic and Urdu text-to-speech."""

import os
from importlib import import_module
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from arnum_tts.corpus.pipeline import audit as audit
    from arnum_tts.diagnosis.pipeline import diagnose as diagnose
    from arnum_tts.errors import ArnumError as ArnumError
    from arnum_tts.errors import InputError as InputError
    from arnum_tts.listening.listener import Listener as Listener
    from arnum_tts.numerals import find_numbers as find_numbers
    from arnum_tts.numerals import verbalize as verbalize
    from arnum_tts.reports.report import markdown_summary as markdown_summary
    from arnum_tts.reports.report import write_report as write_report
    from arnum_tts.runs.comparison import compare as compare
    from arnum_tts.runs.folder import load_run as load_run
    from arnum_tts.runs.pipeline import run as run
    from arnum_tts.runs.scoring import score as score
    from arnum_tts.scoring.verdict import judge as judge
    from arnum_tts.sets.catalogue import load_set as load_set
    from arnum_tts.sets.generating.generator import generate as generate

__version__ = "0.1.0"

# Otherwise onnxruntime, which runs Silero and Kokoro, reports its use to its maker.
os.environ.setdefault("ORT_DISABLE_TELEMETRY", "1")

# Each name is imported on first use, so that judging text never waits for the audio libraries.
_HOMES = {
    "ArnumError": "errors",
    "InputError": "errors",
    "audit": "corpus.pipeline",
    "compare": "runs.comparison",
    "diagnose": "diagnosis.pipeline",
    "generate": "sets.generating.generator",
    "markdown_summary": "reports.report",
    "write_report": "reports.report",
    "Listener": "listening.listener",
    "find_numbers": "numerals",
    "judge": "scoring.verdict",
    "load_run": "runs.folder",
    "load_set": "sets.catalogue",
    "run": "runs.pipeline",
    "score": "runs.scoring",
    "verbalize": "numerals",
}
__all__ = list(_HOMES)


def __getattr__(name: str) -> object:
    if name not in _HOMES:
        raise AttributeError(f"module 'arnum_tts' has no attribute {name!r}")
    globals()[name] = getattr(import_module(f"arnum_tts.{_HOMES[name]}"), name)
    return globals()[name]


def __dir__() -> list[str]:
    return __all__
