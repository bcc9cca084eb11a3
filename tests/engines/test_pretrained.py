"""The real loading code, on tiny models of the real classes with random weights."""

import io
import json
import re
import shutil

import numpy as np
import pytest

from arnum_tts import load_set
from arnum_tts.diagnosis.pipeline import diagnose
from arnum_tts.engines.base import UNKNOWN, EngineConfig
from arnum_tts.engines.pretrained.tokenizer import Tokenizer
from arnum_tts.engines.registry import make_engine
from arnum_tts.errors import ArnumError, ClipError
from arnum_tts.listening.audio import decode

SMALL = {"hidden_size": 16}
VOCODER = {
    "upsample_initial_channel": 8,
    "upsample_rates": [4, 4],
    "upsample_kernel_sizes": [8, 8],
    "resblock_kernel_sizes": [3],
    "resblock_dilation_sizes": [[1]],
}


@pytest.fixture(scope="module")
def speecht5(tmp_path_factory):
    """Options for a SpeechT5 whose vocabulary has ArTST's gap: no Arabic-Indic digit."""
    import sentencepiece
    import torch
    import transformers as t

    torch.manual_seed(0)
    folder = tmp_path_factory.mktemp("speecht5")
    texts = [item.text for item in load_set().items if item.form != "arabic_indic"]
    pieces = io.BytesIO()
    sentencepiece.SentencePieceTrainer.train(
        sentence_iterator=iter(texts),
        model_writer=pieces,
        model_type="char",
        character_coverage=1.0,
        minloglevel=2,
        **{"bos_id": 0, "pad_id": 1, "eos_id": 2, "unk_id": 3},
    )
    (folder / "spm_char.model").write_bytes(pieces.getvalue())
    tokenizer = t.SpeechT5Tokenizer(str(folder / "spm_char.model"))
    sizes = {"layers": 1, "attention_heads": 2, "ffn_dim": 16}
    config = t.SpeechT5Config(
        vocab_size=len(tokenizer),
        reduction_factor=16,
        speaker_embedding_dim=4,
        speech_decoder_prenet_units=8,
        speech_decoder_postnet_units=8,
        **{f"{part}_{name}": n for part in ("encoder", "decoder") for name, n in sizes.items()},
        **SMALL,
    )
    tokenizer.save_pretrained(folder / "model")
    model = t.SpeechT5ForTextToSpeech(config)
    # Left to chance, it stops at the first frame, before dropout has anything to drop.
    model.speech_decoder_postnet.prob_out.bias.data.fill_(-100)
    model.save_pretrained(folder / "model")
    vocoder = t.SpeechT5HifiGan(t.SpeechT5HifiGanConfig(initializer_range=0.5, **VOCODER))
    vocoder.save_pretrained(folder / "vocoder")
    (folder / "speakers").mkdir()
    rows = np.random.default_rng(0).normal(size=(106, 4)).tolist()
    lines = (json.dumps({"speaker_embeddings": row}) + "\n" for row in rows)
    (folder / "speakers/validation.jsonl").write_text("".join(lines))
    np.save(folder / "row105.npy", rows[105])
    return {name: str(folder / name) for name in ("model", "vocoder", "speakers")}


@pytest.fixture(scope="module")
def vits(tmp_path_factory):
    """As in MMS, the blank is a letter of the alphabet, and most digits and marks are missing."""
    import transformers as t

    folder = tmp_path_factory.mktemp("vits")
    letters = "ابتسعمیںرقوپے 0135"
    (folder / "vocab.json").write_text(json.dumps({c: n for n, c in enumerate(letters)}))
    tokenizer = t.VitsTokenizer(folder / "vocab.json", pad_token="ا", phonemize=False)
    tokenizer.save_pretrained(folder)
    config = t.VitsConfig(
        vocab_size=len(letters),
        num_hidden_layers=1,
        ffn_dim=16,
        flow_size=8,
        spectrogram_bins=8,
        duration_predictor_num_flows=1,
        prior_encoder_num_flows=1,
        posterior_encoder_num_wavenet_layers=1,
        num_speakers=2,
        speaker_embedding_size=4,
        **SMALL,
        **VOCODER,
    )
    t.VitsModel(config).save_pretrained(folder)
    return {"model": str(folder)}


def engine_of(options, voice=None, name="transformers", **more):
    return make_engine(name, EngineConfig(voice, options={**options, **more}))


@pytest.mark.parametrize(("kind", "language"), [("speecht5", "ar"), ("vits", "ur")])
def test_the_seed_and_the_voice_alone_decide_the_audio(request, kind, language):
    options = request.getfixturevalue(kind)
    engine = engine_of(options)
    other_seed, audio = (engine.speak("رقم 35", language, seed) for seed in (1, 2))
    assert decode(audio).samples.any()
    assert other_seed != audio == engine_of(options).speak("رقم 35", language, 2)
    assert audio != engine_of(options, "1").speak("رقم 35", language, 2)


def test_artst_speaks_with_row_105(speecht5):
    preset = engine_of(speecht5, name="artst")
    from_file = engine_of(speecht5, speecht5["model"].replace("/model", "/row105.npy"))
    assert (preset.settings["name"], preset.settings["voice"]) == ("artst", "105")
    assert preset.settings["speaker"] == from_file.settings["speaker"]
    assert preset.speak("رقم", "ar", 1) == from_file.speak("رقم", "ar", 1)


def test_reading_shows_what_the_model_gets(speecht5, vits):
    assert engine_of(speecht5).read("عام ٢٠ 20", "ar").seen == f"عام {UNKNOWN} 20"
    assert engine_of(vits).read("اب 3.5 سا ۳", "ur") == ("اب 35 سا", 8)
    assert engine_of(vits).read("۳", "ur") == ("", 0)


def test_the_tokenizers_own_switch_is_set_and_recorded(vits):
    raw = engine_of(vits, normalize="off")
    assert (engine_of(vits).settings["normalize"], raw.settings["normalize"]) == ("on", "off")
    assert raw.read("3.5", "ar").seen == f"3{UNKNOWN}5"


def test_a_text_of_which_nothing_is_left_loses_one_clip(vits):
    with pytest.raises(ClipError, match="leaves nothing"):
        engine_of(vits).speak("۴۷", "ur", 0)


@pytest.mark.parametrize(
    ("voice", "changes", "message"),
    [
        (None, {"model": ""}, "name a Hub model"),
        (None, {"speakers": ""}, "needs a speaker"),
        ("106", {}, "from 0 to 105"),
        ("nowhere.npy", {}, "cannot read the speaker"),
        (None, {"split": "test"}, "cannot load speaker embeddings"),
        (None, {"vocoder": "./no/such/folder"}, "no folder either"),
    ],
)
def test_a_model_that_cannot_work_is_refused_before_the_run(speecht5, voice, changes, message):
    with pytest.raises(ArnumError, match=message):
        dict(engine_of(speecht5, voice, **changes).settings)


def test_missing_weights_stop_the_run_but_not_the_reading(vits, tmp_path):
    shutil.copytree(vits["model"], tmp_path / "m", ignore=shutil.ignore_patterns("*.safetensors"))
    engine = engine_of({"model": str(tmp_path / "m")})
    assert engine.read("35", "ar").seen == "35"
    with pytest.raises(ArnumError, match="cannot load a text-to-speech model"):
        engine.speak("35", "ar", 0)


def test_a_folder_without_a_vocabulary_is_not_read_as_one_that_deletes_everything(tmp_path):
    (tmp_path / "config.json").write_text('{"model_type": "bert"}')
    with pytest.raises(ArnumError, match="tokenizer"):
        Tokenizer(str(tmp_path)).read("35", "ar")


def test_a_tokenizer_that_needs_uroman_says_so(vits, tmp_path, monkeypatch):
    monkeypatch.setattr("arnum_tts.engines.pretrained.tokenizer.find_spec", lambda name: None)
    tokenizer = Tokenizer(vits["model"]).loaded
    tokenizer.is_uroman = True
    tokenizer.save_pretrained(tmp_path)
    with pytest.raises(ArnumError, match="pip install uroman"):
        Tokenizer(str(tmp_path)).read("35", "ar")


def test_diagnose_tells_artsts_two_digit_faults_apart(speecht5, speak, here):
    def mute_on_digits(text):
        return speak(re.sub(r"[\d:]", "", text))

    found = diagnose(mute_on_digits, tokenizer=speecht5["model"], limit=6, synth_only=True)
    assert {name: (form.finding, form.fix) for name, form in found.forms.items()} == {
        "western": ("not_spoken", "spell"),
        "arabic_indic": ("deleted", "spell"),
        "spelled": ("undecided", None),
    }
    assert (found.text_check.symbols["ar"]["٣"], found.text_check.symbols["ar"]["3"]) == (
        "unknown",
        "kept",
    )


def test_diagnose_finds_the_decimal_point_that_mms_deletes(vits, here):
    (here / "mine.csv").write_text("text,expect\nرقم 3.5 روپے,3.5\nرقم 135 روپے,135\n")
    found = diagnose("transformers", options=vits, set="mine.csv", language="ur", text_only=True)
    arrivals = [one.arrival for one in found.utterances[:2]]
    assert [(a.seen, a.fate) for a in arrivals] == [
        ("رقم 35 روپے", "altered"),
        ("رقم 135 روپے", "intact"),
    ]
    assert found.forms["arabic_indic"].finding == "deleted"
