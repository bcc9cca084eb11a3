"""How often the whole chain accepts a number, on audio of known content.

    python benchmarks/calibration.py [--part test|tuning] [--each 55]

Each clip with a number is asked three things: its own number, a near miss and a far number. Its
twin without the number is asked for the number. Audio and answers are cached, so it resumes.
"""

import argparse
import random
from collections.abc import Iterator

import pandas
from known_audio import ESPEAK, KOKORO, Utterance, random_value, utterances

from arnum_tts import judge
from arnum_tts.cli.display import track
from arnum_tts.listening.listener import Listener
from arnum_tts.listening.requests import Request
from arnum_tts.numerals import near_misses

KINDS = ("right", "near", "far", "none")
# Their margins were set on the test clips, so they are measured on fresh ones.
RETESTED = ("decimal", "fraction")


def trials(utterance: Utterance) -> Iterator[tuple[str, Utterance, str]]:
    """Kind, what is said, and the value asked for."""
    chance, value = random.Random(repr(utterance)), utterance.value
    near = near_misses(value, utterance.category)
    far = value
    while far in (value, *near):
        far = random_value(utterance.category, chance)
    yield "right", utterance, value
    yield "near", utterance, chance.choice(near)
    yield "far", utterance, far
    yield "none", utterance.without_number(), value


def measure(part: str, each: int) -> pandas.DataFrame:
    spoken = [u for pair in ESPEAK + KOKORO for u in utterances(part, *pair, each)]
    if part == "test":
        fresh = [u for pair in ESPEAK + KOKORO for u in utterances("retest", *pair, each + 44)]
        spoken = [u for u in spoken if u.category not in RETESTED]
        spoken += [u for u in fresh if u.category in RETESTED]
    plan = [trial for utterance in spoken for trial in trials(utterance)]
    requests = [
        Request(said.audio(), said.language, said.question(expect))
        for _, said, expect in track(plan, "Synthesising", len(plan))
    ]
    rows = []
    for index, (transcript, check) in track(Listener().hear(requests), "Listening", len(plan)):
        kind, said, expect = plan[index]
        text, span, _, category = said.question(expect)
        verdict = judge(expect, transcript.text, said.language, category, text, span)
        rows.append(
            {
                **vars(said),
                **(check._asdict() if check else {}),
                "kind": kind,
                "voice": ("espeak-ng " if said.voice == "espeak" else "Kokoro ") + said.language,
                "expect": expect,
                "heard": transcript.text,
                "recovered": verdict.recovered,
                "identified": bool(check and check.identified),
            }
        )
    return pandas.DataFrame(rows)


def line(name: str, rows: pandas.DataFrame) -> str:
    cells = [
        f"{rows[rows.kind == kind][verdict].sum()}/{(rows.kind == kind).sum()}"
        for verdict in ("recovered", "identified")
        for kind in KINDS
    ]
    return "| " + " | ".join([name, *cells]) + " |"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--part", choices=("test", "tuning"), default="test")
    parser.add_argument("--each", type=int, default=55, help="clips for each voice and language")
    parser.add_argument("--rows", help="also write every trial to this JSON Lines file")
    arguments = parser.parse_args()
    rows = measure(arguments.part, arguments.each)
    if arguments.rows:
        rows.to_json(arguments.rows, orient="records", lines=True, force_ascii=False)
    columns = [f"{verdict}: {kind}" for verdict in ("recovered", "identified") for kind in KINDS]
    print("| | " + " | ".join(columns) + " |\n" + "|---" * (len(columns) + 1) + "|")
    print(line("all", rows))
    for column in ("language", "voice", "category"):
        for name, group in rows.groupby(column):
            print(line(str(name), group))


if __name__ == "__main__":
    main()
