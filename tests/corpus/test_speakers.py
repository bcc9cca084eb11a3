"""The real loading code on tiny models with random weights, and the rule on known embeddings."""

import numpy as np
import pytest

from arnum_tts.corpus.speakers import SpeakerModel, split_similarity
from arnum_tts.engines.pretrained import checkpoint
from arnum_tts.errors import ArnumError
from arnum_tts.listening.audio import RATE


def tiny(folder, kind):
    import torch
    import transformers

    torch.manual_seed(0)
    config = transformers.WavLMConfig(
        hidden_size=16,
        num_hidden_layers=1,
        num_attention_heads=2,
        intermediate_size=16,
        conv_dim=(8,) * 7,
        num_conv_pos_embedding_groups=2,
        tdnn_dim=(16,) * 5,
        xvector_output_dim=8,
    )
    getattr(transformers, kind)(config).save_pretrained(folder)
    transformers.Wav2Vec2FeatureExtractor(return_attention_mask=True).save_pretrained(folder)
    return str(folder)


def test_a_model_checks_each_clip_that_is_long_enough(audit, planted, here):
    audit(planted)
    found = audit(
        planted, {"min_similarity": -1}, speaker_model=tiny(here / "m", "WavLMForXVector")
    )
    assert found.summary.speaker_stage.ran
    assert found.clips["plain"]["speakers"] == "one"
    assert -1 <= found.clips["plain"]["speaker_similarity"] <= 1
    for name in "too_short", "corrupt", "no_speech":
        assert found.clips[name]["speakers"] == "unchecked"


def test_a_model_without_a_speaker_head_is_refused(audit, sound, here):
    with pytest.raises(ArnumError, match="not trained to tell speakers apart"):
        audit(sound, speaker_model=tiny(here / "m", "WavLMModel"))


def test_a_second_voice_is_rejected(audit, sound, here, clips, monkeypatch):
    def embed(self, windows):
        voices = np.tile([1.0, 0.0], (len(windows), 1))
        voices[-1] = next(last_voices)
        return voices

    last_voices = iter([(1, 0.1), (0.1, 1), (1, 0)])
    monkeypatch.setattr(SpeakerModel, "_embed", embed)
    (here / "m").mkdir()
    rows = audit(sound, speaker_model="m").clips.values()
    assert [row["reason"] for row in rows] == [None, "several_speakers", None]


def test_the_scatter_of_one_voice_is_told_from_two_voices():
    random = np.random.default_rng(0)
    first, second = random.normal(size=(2, 256))
    scatter = random.normal(0, 0.7, (12, 256))
    assert split_similarity(first + scatter) > 0.7
    assert split_similarity(np.array([first] * 10 + [second] * 2) + scatter) < 0.3
    assert SpeakerModel("unused/model").similarity(np.ones(RATE, np.float32)) is None


def test_without_the_default_model_nothing_is_reported_as_checked(audit, sound, monkeypatch):
    def unreachable(*_):
        raise ArnumError("cannot fetch")

    monkeypatch.setattr(checkpoint, "hub_file", unreachable)
    found = audit(sound, speaker_model=None)
    stage = found.summary.speaker_stage
    assert (stage.ran, stage.checked_clips, stage.kept_unchecked_clips) == (False, 0, 3)
    assert "could not be fetched" in found.summary.warnings[0]
    assert {row["speakers"] for row in found.clips.values()} == {"unchecked"}
    with pytest.raises(ArnumError, match="cannot fetch"):
        audit(sound, speaker_model="team/named")
