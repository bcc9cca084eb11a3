"""Time `judge` beside the original scorer, and check that its time is linear in the text.

    pip install --no-deps arabic-tts-frontend    # the peer; not a dependency
    python benchmarks/scorer.py

Every transcript is different, and each round has new ones, so no result can be reused. Both
scorers get the same transcripts in the same process; times are process CPU time.
"""

import argparse
import platform
import random
import statistics
import sys
import time
from collections.abc import Callable

from arnum_tts.numerals import verbalize
from arnum_tts.scoring.verdict import judge

Row = tuple[str, str, str, str]  # expect, heard, category, text

OPENINGS = [
    "",
    "قال المتحدث إن",
    "بحسب التقرير",
    "أكدت الوزارة أن",
    "علمنا أمس أن",
    "ذكرت الصحيفة أن",
]
CLOSINGS = [
    "",
    "هذا الأسبوع",
    "في المدينة القديمة",
    "وفق البيان الرسمي",
    "كما كان متوقعاً",
    "حتى الآن",
]
# Whisper misspells the carrier too.
SLIPS = ["قك", "طت", "جش", "ذز", "ضد", "غخ"]
# The original set's mix of categories: a carrier, and a way to draw its value.
CARRIERS: list[tuple[str, str, Callable[[random.Random], object]]] = [
    ("year", "المتحف افتتح في عام {} بعد ترميم طويل", lambda r: r.randint(1800, 2099)),
    ("year", "الجسر بني سنة {} على ضفة النهر", lambda r: r.randint(1800, 2099)),
    ("percentage", "المبيعات زادت بنسبة {} بالمئة", lambda r: r.randint(1, 99)),
    ("decimal", "التضخم وصل إلى {} بالمئة", lambda r: f"{r.randint(0, 40)}.{r.randint(1, 9)}"),
    ("count", "المكتبة استقبلت {} زائراً", lambda r: r.randint(11, 999)),
    ("count", "المصنع وظف أكثر من {} عامل", lambda r: r.randint(1000, 99_999)),
    ("count", "اللجنة درست {} شكوى قبل الاجتماع", lambda r: r.randint(11, 999)),
    ("currency", "سعر التذكرة {} درهماً للكبار", lambda r: r.randint(11, 999)),
    ("currency", "الشركة أنفقت {} دولار على التوسعة", lambda r: r.randint(100, 9999) * 1000),
    (
        "time",
        "القطار يغادر في الساعة {} صباحاً",
        lambda r: f"{r.randint(1, 11)}:{r.randint(0, 59):02}",
    ),
    ("time", "الدرس ينتهي في الساعة {}", lambda r: f"{r.randint(1, 12)}:{r.randint(0, 59):02}"),
    ("date", "المعرض يبدأ يوم {} مارس", lambda r: r.randint(1, 31)),
    ("phone", "الحجز متاح على الرقم {}", lambda r: f"{r.randint(600, 999)} {r.randint(100, 999)}"),
    ("ordinal", "العداء أنهى السباق في المركز {}", lambda r: r.randint(1, 99)),
    ("range", "الرحلة تستغرق من {} دقيقة", lambda r: f"{r.randint(3, 30)} إلى {r.randint(31, 90)}"),
]


def distinct_rows(count: int, seed: int) -> list[Row]:
    """Half of the transcripts spell the numeral out, and a quarter hold a wrong number."""
    draw = random.Random(seed)
    rows: dict[str, Row] = {}
    while len(rows) < count:
        category, carrier, value = draw.choice(CARRIERS)
        sentence = f"{draw.choice(OPENINGS)} {carrier} {draw.choice(CLOSINGS)}".strip()
        expect = str(value(draw))
        heard = sentence.format(expect if draw.random() < 0.75 else value(draw))
        if draw.random() < 0.5:
            heard = verbalize(heard, category=category)
        heard = heard.translate(str.maketrans(*draw.choice(SLIPS)))
        rows[heard] = expect, heard, category, sentence.format(expect)
    return list(rows.values())


def microseconds(score: Callable[[Row], object], rows: list[Row]) -> float:
    started = time.process_time()
    for row in rows:
        score(row)
    return (time.process_time() - started) / len(rows) * 1e6


def compare(count: int, rounds: int) -> None:
    try:
        from arabic_tts_frontend.parse import recovered_multi
    except ImportError:
        sys.exit("the peer is missing: pip install --no-deps arabic-tts-frontend")
    scorers: dict[str, Callable[[Row], object]] = {
        "original scorer": lambda row: recovered_multi(row[0], row[1]),
        "judge": lambda row: judge(row[0], row[1], "ar", row[2]),
        "judge with text": lambda row: judge(row[0], row[1], "ar", row[2], row[3]),
    }
    rows = distinct_rows(count * rounds, seed=0)
    times: dict[str, list[float]] = {name: [] for name in scorers}
    for first in range(0, len(rows), count):
        for name, score in scorers.items():
            times[name].append(microseconds(score, rows[first : first + count]))
    print(f"{rounds} rounds of {count} distinct transcripts; medians")
    for name, taken in times.items():
        ratios = [peer / own for peer, own in zip(times["original scorer"], taken, strict=True)]
        speed = f"{statistics.median(ratios):.2f}x ({min(ratios):.2f} to {max(ratios):.2f})"
        print(f"  {name:16} {statistics.median(taken):6.1f} µs  {speed}")


def scaling() -> None:
    prose = " ".join(row[1] for row in distinct_rows(200, seed=1)) + " "
    print("µs per 1,000 characters, at 10,000, 100,000 and 1,000,000 characters")
    for name, piece in {"prose": prose, "number words": "خمسة و ", "digits": "12, "}.items():
        costs = []
        for size in 10_000, 100_000, 1_000_000:
            heard = (piece * (size // len(piece) + 1))[:size]
            costs.append(microseconds(lambda row: judge(*row[:2]), [("7", heard, "", "")]) / size)
        print(f"  {name:16}", *(f"{1000 * cost:7.0f}" for cost in costs))


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--sentences", type=int, default=1000, help="per round")
    parser.add_argument("--rounds", type=int, default=9)
    arguments = parser.parse_args()
    print(f"Python {platform.python_version()} on {platform.machine()}")
    compare(arguments.sentences, arguments.rounds)
    scaling()
