import doctest
import io
import wave

import evaluate
import numpy as np
import pandas
import pytest
from scipy.stats import binomtest

from arnum_tts import ArnumError, InputError, load_set
from arnum_tts.listening.audio import decode


@pytest.fixture
def metric(root, monkeypatch, tmp_path):
    monkeypatch.chdir(root)
    return evaluate.load("numeral_recovery", cache_dir=str(tmp_path / "evaluate"))


@pytest.fixture
def counting(scripted):
    """A listener that hears a clip's length, in tenths of a second."""
    return scripted(lambda request: str(round(len(decode(request.audio).samples) / 1600)))


def test_rates_counts_and_intervals_by_form(metric):
    items = load_set().items
    result = metric.compute(
        predictions=[
            "كلام آخر" if item.form == "western" and n < 15 else item.text
            for n, item in enumerate(items)
        ],
        references=[item.expect for item in items],
        forms=[item.form for item in items],
        categories=[item.category for item in items],
        texts=[item.text for item in items],
    )
    assert result["numeral_recovery"] == 40 / 45
    wilson = binomtest(10, 15).proportion_ci(method="wilson")
    assert result["by_form"]["western"] == {
        "rate": 10 / 15,
        "recovered": 10,
        "total": 15,
        "interval": pytest.approx((wilson.low, wilson.high)),
    }
    assert result["outcomes"]["unintelligible"] == 5
    assert "scorer:" in result["signature"]


def test_add_add_batch_and_compute_accumulate_and_then_start_afresh(metric):
    metric.add(prediction="سبعة", reference="7", form="a")
    metric.add(predictions="ثمانية", references=7, form="a")
    metric.add_batch(predictions=pandas.Series(["٧", None]), references=np.array([7, 7]))
    result = metric.compute(predictions=["7"], references=["7"], forms=["b"])
    assert (result["recovered"], result["total"], result["by_form"]["a"]["total"]) == (3, 5, 2)
    assert metric.compute(predictions=["پچیس لوگ"], references=["25"], language="ur")["total"] == 1


def test_every_shape_of_audio(metric, counting, tmp_path):
    import torch

    samples = np.sin(np.arange(4000) / 5) / 2
    file = io.BytesIO()
    with wave.open(file, "wb") as writer:
        writer.setparams((1, 2, 8000, 0, "NONE", ""))
        writer.writeframes((samples * 2**15).astype("<i2").tobytes())
    path = tmp_path / "clip_2026.wav"
    path.write_bytes(file.getvalue())
    shapes = [
        path,
        str(path),
        file.getvalue(),
        {"bytes": file.getvalue(), "path": "gone.wav"},
        {"bytes": None, "path": str(path)},
        {"array": samples, "sampling_rate": 8000, "path": None},
        {"audio": torch.tensor(samples)[None], "sampling_rate": 8000},
        (np.stack([samples, samples], 1), 8000),
        (8000, (samples * 2**15).astype(np.int16)),
        samples.tolist(),
    ]
    metric.add(prediction=samples, reference="5", sampling_rate=8000)
    result = metric.compute(
        predictions=shapes, references=["5"] * len(shapes), sampling_rate=8000, listener=counting
    )
    assert result["transcripts"] == ["5"] * (len(shapes) + 1)
    assert result["numeral_recovery"] == 1
    assert not list(tmp_path.rglob("*.spooled"))


def test_a_file_name_is_never_a_transcript(metric, caplog):
    with pytest.raises(ArnumError, match=r"no clip could be read.*clip_2026\.wav"):
        metric.compute(predictions=["clip_2026.wav"], references=["2026"])
    result = metric.compute(predictions=["2026", "a/clip 2026.MP3"], references=["2026"] * 2)
    assert (result["recovered"], result["outcomes"]["no_audio"]) == (1, 1)
    assert "1 of 2 clips have no audio" in caplog.text


def test_real_audio_through_whisper(metric, speak, small):
    clip = speak("سنیے، ان کی عمریں چوبیس سے ستائیس سال تک ہیں۔", "ur")
    result = metric.compute(
        predictions=[clip, clip],
        references=["24 إلى 27", "24 إلى 28"],
        language="ur",
        listener=small,
    )
    assert result["outcomes"]["recovered"] == 1
    assert "openai/whisper-small@" in result["signature"]


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        ({"predictions": ["1"], "references": ["1", "2"]}, "1 predictions but 2 references"),
        ({"predictions": ["1"], "references": ["1"], "forms": []}, "1 predictions but 0 forms"),
        ({"predictions": "12", "references": "12"}, "must be a list"),
        ({"predictions": ["1", "2"], "references": ["1", "two"]}, "row 1: cannot read expect"),
        ({"predictions": [np.zeros(9)], "references": ["1"]}, "row 0: .*sampling rate"),
        ({"predictions": ["1"], "references": ["1"], "language": "fa"}, "unknown language"),
        ({"predictions": [], "references": []}, "no predictions"),
    ],
)
def test_bad_input_is_named_and_leaves_nothing_behind(metric, arguments, message):
    with pytest.raises(InputError, match=message):
        metric.compute(**arguments)
    assert metric.compute(predictions=["1"], references=["1"])["total"] == 1


def test_the_examples_in_the_card_and_the_docstring(metric, root):
    for text in ((root / "numeral_recovery/README.md").read_text(), metric.inputs_description):
        examples = doctest.DocTestParser().get_doctest(text, {"evaluate": evaluate}, "", "", 0)
        failed, tried = doctest.DocTestRunner().run(examples)
        assert (failed, tried > 0) == (0, True)
