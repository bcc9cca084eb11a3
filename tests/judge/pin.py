"""Pin the verdicts of a new scorer version: `python tests/judge/pin.py`.

It judges the last version's pinned cases again, shows what changed, and prints the fingerprint
that the version's CHANGELOG.md entry has to carry.
"""

import hashlib
import json
import sys
from pathlib import Path

from arnum_tts.scoring.verdict import judge
from arnum_tts.scoring.version import SCORER_VERSION

PINNED = Path(__file__).parent / "pinned"


def pinned(version):
    """Rows of `[arguments of judge, [outcome, heard_as, suspect]]`."""
    lines = (PINNED / f"{version}.jsonl").read_text(encoding="utf-8").splitlines()
    return [json.loads(line) for line in lines]


def judged_again(rows):
    verdicts = ((arguments, judge(*arguments)) for arguments, _ in rows)
    return [[arguments, [v.outcome, v.heard_as, v.suspect]] for arguments, v in verdicts]


def fingerprint(rows):
    return hashlib.sha256(json.dumps(rows).encode()).hexdigest()[:12]


if __name__ == "__main__":
    path = PINNED / f"{SCORER_VERSION}.jsonl"
    if path.exists():
        sys.exit(f"scorer {SCORER_VERSION} is pinned already; raise SCORER_VERSION first")
    old = pinned(max(int(file.stem) for file in PINNED.iterdir()))
    new = judged_again(old)
    for (arguments, before), (_, after) in zip(old, new, strict=True):
        if before != after:
            print(arguments, before, "->", after)
    path.write_text("".join(json.dumps(row, ensure_ascii=False) + "\n" for row in new), "utf-8")
    print(f"Add '### Scorer {SCORER_VERSION}' to CHANGELOG.md, with `{fingerprint(new)}`.")
