"""Our listener beside the original benchmark's loop: python benchmarks/speed.py [WORKLOAD...]

Each contender is a fresh process, timed whole, so imports and model loading count. All get the same
converted model and the same distinct clips, with the cache and the cross-check off.
"""

import json
import os
import shutil
import subprocess
import sys
import time
from pathlib import Path

from known_audio import KOKORO, WORK, utterances

from arnum_tts import judge, load_run
from arnum_tts.listening import models

ROOT = Path(__file__).resolve().parent.parent
# Voices, clips for each, listener, and the interfaces to time beside the original loop.
WORKLOADS = {
    "kokoro-200": (KOKORO, 100, "small", ("command line", "metric")),
    "kokoro-20": (KOKORO, 10, "small", ("command line", "metric", "python", "with cross-check")),
    "espeak-15": ((("espeak", "ar"),), 15, "small", ("command line", "metric", "with cross-check")),
    "turbo-4": (KOKORO, 2, "large-v3-turbo", ("command line", "metric")),
}
_ROWS = "import json; rows = [json.loads(line) for line in open('set.jsonl')]"
ORIGINAL = f"""{_ROWS}
import sys, faster_whisper
model = faster_whisper.WhisperModel(sys.argv[1], device="cpu", compute_type="int8")
for row in rows:
    segments, _ = model.transcribe(row["path"], language=row["language"], beam_size=5)
    print(json.dumps("".join(segment.text for segment in segments)))
"""
METRIC = f"""{_ROWS}
import sys, evaluate
metric = evaluate.load(sys.argv[1])
for language in dict.fromkeys(row["language"] for row in rows):
    some = [row for row in rows if row["language"] == language]
    result = metric.compute(
        predictions=[row["path"] for row in some], references=[row["expect"] for row in some],
        language=language, listener=sys.argv[2], cache=False,
    )
    print(*map(json.dumps, result["transcripts"]), sep="\\n")
"""
PYTHON = """import sys, arnum_tts
arnum_tts.score("clips", set="set.jsonl", listener=sys.argv[1], out="run",
                cache=False, cross_check=False)
"""


def prepare(folder: Path, voices: tuple[tuple[str, str], ...], each: int) -> list[dict]:
    shutil.rmtree(folder, ignore_errors=True)
    (folder / "clips").mkdir(parents=True)
    rows = []
    for number, said in enumerate(u for pair in voices for u in utterances("test", *pair, each)):
        path = shutil.copy(said.audio(), folder / "clips" / f"{number}.wav")
        item = {"id": str(number), "language": said.language, "path": str(path)}
        rows.append({**item, **said.question(said.value)._asdict()})
    (folder / "set.jsonl").write_text("".join(json.dumps(row) + "\n" for row in rows))
    return rows


def arguments(contender: str, listener: str) -> list[str]:
    score = f"-m arnum_tts score clips --set set.jsonl --no-cache --out run --listener {listener}"
    return {
        "original loop": ["-c", ORIGINAL, str(models.converted(models.resolve(listener)))],
        "command line": [*score.split(), "--no-cross-check"],
        "with cross-check": score.split(),
        "metric": ["-c", METRIC, str(ROOT / "metrics" / "numeral_recovery"), listener],
        "python": ["-c", PYTHON, listener],
    }[contender]


def timed(folder: Path, command: list[str]) -> tuple[float, float, list[str]]:
    """Seconds, peak memory in MB, and the transcripts."""
    shutil.rmtree(folder / "run", ignore_errors=True)
    start = time.perf_counter()
    process = subprocess.Popen([sys.executable, *command], cwd=folder, stdout=subprocess.PIPE)
    output = process.stdout.read()
    _, status, usage = os.wait4(process.pid, 0)
    seconds = time.perf_counter() - start
    if status:
        sys.exit(f"failed: {command}")
    if (folder / "run").exists():
        heard = [row.heard for row in load_run(folder / "run").results]
    else:
        heard = [json.loads(line) for line in output.splitlines()]
    return seconds, usage.ru_maxrss / 1024, heard


def main(names: list[str]) -> None:
    print("| Clips | Contender | Seconds | Speed-up | Peak MB | Recovered |\n" + "|---" * 6 + "|")
    for name in names:
        voices, each, listener, contenders = WORKLOADS[name]
        folder = WORK / "speed" / name
        rows, baseline = prepare(folder, voices, each), None
        for contender in ("original loop", *contenders):
            seconds, memory, heard = timed(folder, arguments(contender, listener))
            (folder / f"{contender}.json").write_text(json.dumps(heard, ensure_ascii=False))
            baseline = baseline or seconds
            recovered = sum(
                judge(
                    r["expect"], h, r["language"], r["category"], r["text"], tuple(r["span"])
                ).recovered
                for r, h in zip(rows, heard, strict=True)
            )
            figures = f"{seconds:.1f} | {baseline / seconds:.1f}x | {memory:.0f} | {recovered}"
            print(f"| {name} | {contender} | {figures} |", flush=True)


if __name__ == "__main__":
    main(sys.argv[1:] or list(WORKLOADS))
