"""What the page and the Markdown table both say."""

from urllib.parse import quote

from arnum_tts.leaderboard.audio_check import AudioCheck
from arnum_tts.leaderboard.credited import Credited
from arnum_tts.leaderboard.entry import ENTRIES, INFO, Entry
from arnum_tts.leaderboard.ranking import Board
from arnum_tts.reports import wording

INTRODUCTION = (
    "The share of numbers that a listener wrote down correctly, worked out afresh from each "
    "entry's transcripts. In brackets, the 95% interval. Scores on different boards cannot be "
    "compared."
)
UNRANKED = "Not ranked: each submitter made these transcripts with a listener of their own."
COLUMNS = {
    "Rank": "by the score over all forms. A range such as 1-3 is a tie: an exact paired test, at "
    "the 5% level, cannot separate the entry from those it is tied with.",
    "Front end": "what was done to the text before the engine read it. fold turns native digits "
    "into Western ones, and spell writes numbers as words.",
    "Identified": f"the cross-check's answer, where it was on: {wording.IDENTIFIED}. It cannot be "
    "worked out from transcripts, so it is shown as submitted and not ranked.",
    "Audio": "checked means that every clip had its stored hash, and that a sample was listened "
    "to again. Otherwise the transcripts are taken on trust.",
}


def title(board: Board) -> str:
    return f"{board.setup.set}: {wording.listener_label(board.setup)}"


def signature(board: Board) -> str:
    return str(board.setup).rpartition("|frontend:")[0]


def engine(entry: Entry) -> str:
    setup = entry.info.setup
    repeats = f", {setup.repeats} repeats" if setup.repeats > 1 else ""
    return wording.engine_name(setup, entry.info.name) + repeats


def link(entry: Entry) -> str:
    return quote(f"{ENTRIES}/{entry.path.name}/{INFO}")


def audio(check: AudioCheck | None) -> str:
    return f"checked, {check.agreed} of {check.heard_again} agreed" if check else "not checked"


def credit(credited: Credited) -> str:
    return (
        f"From {credited.credit} ({credited.source}), on its own sentences, with its "
        f"{credited.listener} transcripts. We did not run these engines, and do not rank them. "
        f"Rescored figures are the same transcripts under our scorer, version {credited.scorer}."
    )
