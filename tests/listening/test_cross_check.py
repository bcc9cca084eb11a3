import ctranslate2
import numpy as np
import pytest

from arnum_tts.listening import models
from arnum_tts.listening.audio import decode
from arnum_tts.listening.candidates import Candidates
from arnum_tts.listening.decoder import TreeDecoder
from arnum_tts.listening.requests import Question, Request
from arnum_tts.listening.whisper import Whisper

CARRIERS = {"ar": "اشترى الفندق {} من الكراسي الجديدة.", "ur": "ہوٹل نے {} نئی کرسیاں خریدیں۔"}


def asking(expect, language="ar", category="count", carrier=None):
    before, after = (carrier or CARRIERS[language]).split("{}")
    return Question(before + expect + after, (len(before), len(before + expect)), expect, category)


def check(listener, clip, question, language="ar"):
    [(_, hearing)] = listener.hear([Request(clip, language, question)])
    return hearing.check


@pytest.mark.parametrize("language", ["ar", "ur"])
def test_the_number_said_is_identified_and_a_near_miss_is_named(small, speak, language):
    clip = speak(CARRIERS[language].format(385), language)
    right = check(small, clip, asking("385", language), language)
    assert (right.identified, right.identified_as, right.margin > 0) == (True, "385", True)
    wrong = check(small, clip, asking("325", language), language)
    assert (wrong.identified, wrong.identified_as, wrong.margin < 0) == (False, "385", True)


def test_a_hole_is_heard_as_nothing(small, speak):
    found = check(small, speak(CARRIERS["ar"].format("")), asking("385"))
    assert (found.identified, found.identified_as) == (False, "nothing")


@pytest.mark.parametrize(
    ("said", "expect"), [("25", "5"), ("7300", "300"), ("9000", "9"), ("1986", "40")]
)
def test_another_number_does_not_pass(small, speak, said, expect):
    assert not check(small, speak(CARRIERS["ar"].format(said)), asking(expect)).identified


def test_it_says_when_it_cannot_tell(small, speak):
    found = check(small, speak("نص بلا رقم"), Question("نص بلا رقم", None, "5", "count"))
    assert found.identified is None
    assert "not found in the text" in found.undecided_because


def test_candidates_cover_the_right_wordings_and_no_rival_is_one_of_them():
    question = asking("2:45", category="time", carrier="موعدك الساعة {} غداً.")
    candidates = Candidates(question, question.span, "ar")
    assert "موعدك الساعة الثالثة إلا ربعا غدا." in candidates.expected
    assert set(candidates.heard("موعدك الساعة 9:10 غداً").values()) == {"9:10"}
    for style in candidates.expected.values():
        rivals = candidates.rivals(style)
        assert "3:45" in rivals.values()
        assert not set(rivals) & set(candidates.expected)


def test_the_tree_decoder_agrees_with_ctranslate2(speak):
    folder = models.converted(models.resolve("small"))
    whisper, decoder = Whisper(folder), TreeDecoder(folder / models.DECODER_WEIGHTS)
    states = whisper.encode(decode(speak("میرے پاس پچاس روپے ہیں", "ur")).samples, 5)
    tokenizer, prompt = whisper.tokenizer("ur"), whisper.prompt("ur")
    texts = [tokenizer.encode(f" میرے پاس {number} روپے ہیں") for number in ("پچاس", "پچیس", "سو")]
    sentences, everything = [prompt + text for text in texts], range(tokenizer.eot)
    ours = decoder.score(sentences, decoder.remember(states), everything)
    alone = decoder.score(sentences[1:2], decoder.remember(states), everything)
    assert ours[1][3:] == pytest.approx(alone[0][3:], abs=1e-3)

    model = ctranslate2.models.Whisper(str(folder), compute_type="float32")
    view = ctranslate2.StorageView.from_array(states[None])
    for text, scores in zip(texts, ours, strict=True):
        [theirs] = model.align(view, tokenizer.sot_sequence, [text], 500)
        assert np.exp(scores[3:]) == pytest.approx(theirs.text_token_probs, abs=0.1)
