"""Keeping or rejecting one clip."""

from pathlib import Path
from typing import Literal

from pydantic import BaseModel

from arnum_tts.corpus.comparing import Comparison, compare
from arnum_tts.corpus.measuring import Measurement
from arnum_tts.corpus.reading import Entry
from arnum_tts.corpus.settings import Settings
from arnum_tts.errors import InputError
from arnum_tts.scoring.alignment import MAX_SENTENCE_LENGTH
from arnum_tts.scoring.verdict import UNINTELLIGIBLE_ABOVE

REASONS = {
    "missing": "the audio file is not there, or cannot be opened",
    "corrupt": "the audio cannot be decoded",
    "no_speech": "silence or noise",
    "no_text": "the text has no words",
    "long_text": f"the text is over {MAX_SENTENCE_LENGTH:,} characters when spelled out",
    "wrong_number": "the numbers heard are not those of the text",
    "wrong_transcript": "the words heard are too far from the text",
    "several_speakers": "more than one voice",
    "too_short": "too little speech",
}


class Verdict(BaseModel):
    """A row of `clips.jsonl`. `reason` is the first of `reasons`; null means not measured."""

    id: str
    kept: bool
    reason: str | None
    reasons: dict[str, str]
    place: str
    audio: str | None
    source: str
    language: str
    text: str
    heard: str | None
    cer: float | None
    seconds: float | None
    speech_seconds: float | None
    speakers: Literal["one", "several", "unchecked"]
    speaker_similarity: float | None


def rule_on(entry: Entry, found: Measurement, settings: Settings, readable: bool) -> Verdict:
    reasons: dict[str, str] = {}
    cer = None
    if found.fault:
        fault = "corrupt" if found.seconds is None else "no_speech"
        reasons[fault if readable else "missing"] = found.fault
    if not any(map(str.isalnum, entry.text)):
        reasons["no_text"] = REASONS["no_text"]
    elif found.heard is not None:
        try:
            comparison = compare(entry.text, found.heard, entry.language)
        except InputError:
            reasons["long_text"] = REASONS["long_text"]
        else:
            cer = round(comparison.cer, 4)
            reasons |= _text_reasons(comparison, settings.max_cer)
    similarity, least = found.speaker_similarity, settings.min_similarity
    several = similarity is not None and similarity < least
    if several:
        reasons["several_speakers"] = f"two voices with similarity {similarity:g}, under {least:g}"
    speech = found.speech_seconds or 0
    if not found.fault and speech < settings.min_seconds:
        reasons["too_short"] = f"{speech:g} s of speech, under {settings.min_seconds:g} s"
    return Verdict(
        id=entry.id,
        kept=not reasons,
        reason=next(iter(reasons), None),
        reasons=reasons,
        place=entry.place,
        audio=str(entry.audio) if isinstance(entry.audio, Path) else None,
        source=entry.source,
        language=entry.language,
        text=entry.text,
        heard=found.heard,
        cer=cer,
        seconds=found.seconds,
        speech_seconds=found.speech_seconds,
        speakers="unchecked" if similarity is None else "several" if several else "one",
        speaker_similarity=similarity,
    )


def _text_reasons(comparison: Comparison, max_cer: float) -> dict[str, str]:
    reasons = {}
    if comparison.numbers_differ:
        written, heard = (", ".join(numbers) or "no number" for numbers in comparison[1:])
        reasons["wrong_number"] = f"the text has {written}, but {heard} was heard"
    if comparison.cer > max_cer:
        reasons["wrong_transcript"] = f"CER {comparison.cer:.3f}, over {max_cer:g}"
    # When it is another sentence altogether, its numbers are not the point.
    is_other_sentence = comparison.cer > UNINTELLIGIBLE_ABOVE
    return dict(reversed(reasons.items())) if is_other_sentence else reasons
