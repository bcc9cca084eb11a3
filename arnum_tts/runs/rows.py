"""Taking result rows from blank, through listening, to their verdicts."""

import shutil
from collections import defaultdict
from collections.abc import Sequence
from pathlib import Path

from arnum_tts.listening.listener import Listener
from arnum_tts.listening.requests import Hearing, Question, Request
from arnum_tts.progress import Track, log
from arnum_tts.runs.folder import AUDIO, Run
from arnum_tts.runs.records import Result
from arnum_tts.scoring.verdict import judge
from arnum_tts.storage import file_digest

_JOURNAL = ".heard"
_REASONS_SHOWN = 5


def blank_rows(run: Run) -> list[Result]:
    takes = run.info.setup.takes.items()
    return [Result.of(item, repeat=n, voice=voice) for item in run.items for n, voice in takes]


def with_clip(row: Result, path: Path) -> Result:
    return Result.of(row, audio=f"{AUDIO}/{path.name}", audio_sha256=file_digest(path))


def judged(row: Result) -> Result:
    """The row with today's verdict on its transcript."""
    if row.reason is not None:
        return row
    verdict = judge(row.expect, row.heard, row.language, row.category, row.text or None, row.span)
    return row.model_copy(update={"recovered": verdict.recovered, **verdict._asdict()})


def listen_to(
    folder: Path, rows: Sequence[Result], listener: Listener, track: Track
) -> list[Result]:
    """Hear and judge every row that has audio. Even without the cache, a kill loses no work."""
    voiced = [row for row in rows if row.audio]
    clips = [folder / str(row.audio) for row in voiced]
    heard = {row.name: row for row in hear(voiced, clips, listener, folder / _JOURNAL, track)}
    shutil.rmtree(folder / _JOURNAL, ignore_errors=True)
    results = [heard.get(row.name, row) for row in rows]
    announce_faults([row for row in results if row.outcome == "no_audio"], len(results))
    return results


def hear(
    rows: Sequence[Result],
    clips: Sequence[Path],
    listener: Listener,
    journal: Path | None,
    track: Track,
) -> list[Result]:
    """Each row with the transcript of its clip, and the verdict on that."""
    requests = [
        Request(clip, row.language, Question(row.text, row.span, row.expect, row.category))
        for row, clip in zip(rows, clips, strict=True)
    ]
    hearings = dict(track(listener.hear(requests, journal), "Listening", len(requests)))
    return [_with_hearing(row, hearings[index]) for index, row in enumerate(rows)]


def announce_faults(faulty: Sequence[Result], total: int) -> None:
    if not faulty:
        return
    names = defaultdict(list)
    for row in faulty:
        names[row.reason].append(row.name)
    lines = [
        f"  {reason}: {found[0]}" + (f" and {len(found) - 1} more" if len(found) > 1 else "")
        for reason, found in list(names.items())[:_REASONS_SHOWN]
    ]
    head = f"{len(faulty)} of {total} utterances have no audio, and count as lost (no_audio):"
    log.warning("\n".join([head, *lines]))


def _with_hearing(row: Result, hearing: Hearing) -> Result:
    transcript = hearing.transcript
    columns = hearing.check._asdict() if hearing.check else {}
    return judged(
        Result.of(
            row,
            heard=transcript.text,
            seconds=transcript.seconds,
            reason=transcript.fault,
            **columns,
        )
    )
