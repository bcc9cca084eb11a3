"""The corpus audit on synthetic speech, from model-written sentences.

python benchmarks/audit.py faults|sound
python benchmarks/audit.py scale SIZE... [--stand-in] [--ray ADDRESS]

Each size is a fresh process, timed whole, without the transcript cache or the speaker stage.
The stand-in listener answers at once, which leaves the cost of everything but Whisper.
"""

import argparse
import json
import os
import shutil
import subprocess
import sys
import time
from concurrent.futures import ProcessPoolExecutor
from itertools import cycle
from pathlib import Path

from known_audio import KOKORO, WORK, Utterance, utterances

from arnum_tts import verbalize
from arnum_tts.listening.sources import wav_bytes

SENTENCES = (
    "آج صبح میں اپنے دوست کے ساتھ بازار گیا اور ہم نے گھر کے لیے بہت سی چیزیں خریدیں۔",
    "پاکستان کے شمالی علاقوں میں اس وقت موسم بہت اچھا ہے اور لوگ وہاں جانا پسند کرتے ہیں۔",
    "اس کتاب میں 674 کہانیاں ہیں اور میں ان سب کو اپنے بچوں کے ساتھ پڑھنا چاہتا ہوں۔",
    "ہمارے شہر میں 25 نئے اسکول بن رہے ہیں جن میں غریب بچوں کو مفت تعلیم دی جائے گی۔",
    "حکومت نے کہا ہے کہ اس سال ملک میں بجلی کی قیمت میں 10 فیصد کمی کی جائے گی۔",
    "میرے بھائی نے کل رات مجھے فون کیا اور بتایا کہ وہ اگلے مہینے گھر واپس آ رہا ہے۔",
    "اس کمپنی میں 300 لوگ کام کرتے ہیں اور ان میں سے زیادہ تر اسی شہر میں رہتے ہیں۔",
    "اگر آپ کو کسی چیز کی ضرورت ہو تو آپ ہم سے کسی بھی وقت بات کر سکتے ہیں۔",
    "ڈاکٹر نے کہا کہ آپ کو 15 دن تک آرام کرنا ہوگا اور اس کے بعد آپ کام پر جا سکتے ہیں۔",
    "ہم نے اس کام کے لیے 5000 روپے دیے تھے لیکن ابھی تک ہمیں کوئی جواب نہیں ملا۔",
    "بچے شام کو باہر کھیل رہے تھے کہ اچانک تیز بارش شروع ہو گئی اور سب گھر چلے گئے۔",
    "میں نے اپنی زندگی کے 20 سال اس شہر میں گزارے ہیں اور مجھے یہاں کے لوگ بہت پسند ہیں۔",
)
AUDIT = """import sys
from arnum_tts.corpus.pipeline import audit
from arnum_tts.listening.requests import Hearing, Transcript

class StandIn:
    signature = "stand-in"
    def hear(self, requests):
        for index, request in enumerate(requests):
            yield index, Hearing(Transcript(texts[int(request.audio.stem) % len(texts)]))

corpus, out, listener, ray, *texts = sys.argv[1:]
audit(corpus, out=out, overwrite=True, cache=False, speaker_model="none", ray=ray or None,
      listener=StandIn() if listener == "stand-in" else listener)
"""


def spoken(text: str) -> bytes:
    return Utterance("hf_alpha", "ur", "", verbalize(text, "ur"), "", "").audio().read_bytes()


def write_corpus(name: str, rows) -> Path:
    folder = WORK / "audit" / name
    shutil.rmtree(folder, ignore_errors=True)
    (folder / "wavs").mkdir(parents=True)
    with (folder / "metadata.csv").open("w", encoding="utf-8") as manifest:
        for clip, audio, text in rows:
            (folder / "wavs" / f"{clip}.wav").write_bytes(audio)
            print(f"{clip}|{text}", file=manifest)
    return folder


def faults(listener: str) -> None:
    from arnum_tts.corpus.pipeline import audit

    plain, other, numbered = SENTENCES[:3]
    rows = [(f"sound-{n}", spoken(text), text) for n, text in enumerate(SENTENCES)]
    rows += [
        ("silence", wav_bytes([0.0] * 80_000, 16_000), plain),
        ("wrong-transcript", spoken(other), plain),
        ("wrong-digit", spoken(numbered), numbered.replace("674", "675")),
        ("corrupt", spoken(plain)[20:], plain),
    ]
    corpus = write_corpus("faults", rows)
    path, summary = audit(corpus, listener=listener, out=corpus.with_suffix(f".{listener}"))
    for row in map(json.loads, (path / "clips.jsonl").read_bytes().splitlines()):
        print(row["id"], row["cer"], row["reasons"] or "kept", sep="\t")
    print(summary.finding(), summary.other_limits())


def sound() -> None:
    """Short sentences with harder numbers. All are right, so each rejection is a clip lost."""
    from arnum_tts.corpus.pipeline import audit
    from arnum_tts.corpus.settings import Settings

    for voice, language in KOKORO:
        rows = (
            (number, said.audio().read_bytes(), said.carrier.format(said.words))
            for number, said in enumerate(utterances("tuning", voice, language, 22))
        )
        corpus = write_corpus(f"sound-{language}", rows)
        out = corpus.with_suffix(".audit")
        _, summary = audit(corpus, Settings(min_seconds=0), language=language, out=out)
        reasons = {reason: amount.clips for reason, amount in summary.by_reason.items()}
        print(language, summary.finding(), reasons)


def repeated(size: int) -> Path:
    """The sentences over and over. The last two samples differ, so that no clip is a repeat."""
    clips = cycle([(spoken(text), text) for text in SENTENCES])
    rows = (
        (number, audio[:-4] + bytes([number % 256, 0, number // 256, 0]), text)
        for number, (audio, text) in zip(range(size), clips, strict=False)
    )
    return write_corpus(str(size), rows)


def scale(size: int, listener: str, ray: str) -> None:
    # Made apart, since a child's peak memory starts from its parent's.
    with ProcessPoolExecutor(1) as apart:
        corpus = apart.submit(repeated, size).result()
    out = corpus.with_suffix(f".{listener}{'-ray' if ray else ''}")
    started = time.perf_counter()
    child = subprocess.Popen([sys.executable, "-c", AUDIT, corpus, out, listener, ray, *SENTENCES])
    _, status, usage = os.wait4(child.pid, 0)
    seconds = time.perf_counter() - started
    if status:
        sys.exit("the audit failed")
    hours = json.loads((out / "summary.json").read_bytes())["total"]["hours"]
    print(
        f"{listener}{' on Ray' if ray else ''}: {size} clips, {hours:.3f} h in {seconds:.0f} s "
        f"({usage.ru_utime + usage.ru_stime:.0f} s of CPU), {hours * 3600 / seconds:.1f} h/h, "
        f"peak {usage.ru_maxrss / 1024:.0f} MiB",
        flush=True,
    )
    shutil.rmtree(corpus)


if __name__ == "__main__":
    parser = argparse.ArgumentParser(usage=__doc__)
    parser.add_argument("job", choices=("faults", "sound", "scale"))
    parser.add_argument("sizes", nargs="*", type=int)
    parser.add_argument("--listener", default="small", help="for faults")
    parser.add_argument("--stand-in", action="store_true")
    parser.add_argument("--ray", default="")
    arguments = parser.parse_args()
    if arguments.job == "faults":
        faults(arguments.listener)
    if arguments.job == "sound":
        sound()
    for size in arguments.sizes:
        scale(size, "stand-in" if arguments.stand_in else "small", arguments.ray)
