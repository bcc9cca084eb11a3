import io

import av
import numpy as np
import pytest

from arnum_tts.errors import ClipError
from arnum_tts.listening import audio
from arnum_tts.listening.audio import RATE, cut_at_pauses, decode, speech_in
from arnum_tts.listening.sources import wav_bytes

TIME = np.arange(3 * RATE) / RATE


def encoded(samples, container_format, codec, rate, layout):
    file = io.BytesIO()
    with av.open(file, "w", format=container_format) as container:
        stream = container.add_stream(codec, rate=rate, layout=layout)
        frame = av.AudioFrame.from_ndarray(samples[None], format="flt", layout="mono")
        frame.sample_rate = RATE
        container.mux([*stream.encode(frame), *stream.encode(None)])
    return file.getvalue()


@pytest.mark.parametrize(
    ("container_format", "codec", "rate", "layout"),
    [
        ("wav", "pcm_s24le", 44100, "5.1"),
        ("wav", "pcm_mulaw", 8000, "mono"),
        ("mp3", "libmp3lame", 22050, "stereo"),
        ("flac", "flac", 96000, "stereo"),
        ("ogg", "libopus", 48000, "mono"),
        ("aiff", "pcm_s16be", 22050, "mono"),
    ],
)
def test_any_format_rate_and_channels(speak, container_format, codec, rate, layout):
    source = decode(speak("وصل 47 زائراً")).samples
    clip = decode(encoded(source, container_format, codec, rate, layout))
    assert clip.suffix == f".{container_format}"
    assert len(clip.samples) == pytest.approx(len(source), abs=RATE / 10)
    assert np.corrcoef(clip.samples[:RATE], source[:RATE])[0, 1] > 0.9


@pytest.mark.parametrize(
    "content",
    [
        b"",
        b"RIFF\0\0\0\0WAVEfmt ",
        b"{}" * 999,
        wav_bytes([], RATE),
        b"ffconcat version 1.0\nfile a.wav",
    ],
)
def test_what_is_not_audio_is_a_clip_error(content):
    with pytest.raises(ClipError, match=r"empty|corrupt"):
        decode(content)


@pytest.mark.parametrize(
    "samples",
    [
        TIME * 0,
        TIME * 0 + 0.3,
        np.sin(TIME * 2 * np.pi * 440) / 2,
        np.sin(TIME * 2 * np.pi * 50) / 20,
        np.random.default_rng(0).normal(0, 0.001, len(TIME)),
        np.random.default_rng(0).normal(0, 0.2, len(TIME)),
        (TIME == 1) * 0.9,
    ],
    ids=["zeros", "offset", "beep", "hum", "hiss", "noise", "click"],
)
def test_sound_without_speech_never_reaches_whisper(samples):
    with pytest.raises(ClipError, match=r"silent|no speech"):
        speech_in(decode(wav_bytes(samples, RATE)))


def test_quiet_short_speech_amid_silence_is_kept_whole(speak):
    word = decode(speak("دو", "ur")).samples
    speech = speech_in(decode(wav_bytes(np.pad(word / 100, 5 * RATE), RATE)))
    assert np.abs(speech).max() > 0.4
    assert 0.4 < len(speech) / RATE < 1.5


def test_a_long_clip_is_cut_only_in_its_pauses(speak):
    sentence = np.pad(decode(speak("دفع المسافر 674 درهماً")).samples, (0, RATE // 2))
    pieces = list(
        cut_at_pauses(np.concatenate([*[sentence] * 9, np.zeros(50 * RATE, "f4"), sentence]))
    )
    sentences = [np.square(piece).sum() / np.square(sentence).sum() for piece in pieces]
    assert sentences == pytest.approx(np.round(sentences), abs=0.01)
    assert sum(sentences) == pytest.approx(10, abs=0.01)
    assert max(map(len, pieces)) < 28 * RATE


def test_a_clip_over_the_limit_is_refused(monkeypatch):
    monkeypatch.setattr(audio, "MAX_CLIP_SECONDS", 1)
    with pytest.raises(ClipError, match="over the limit of 1 s"):
        decode(wav_bytes(TIME, RATE))
