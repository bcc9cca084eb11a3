import pytest

from arnum_tts.listening.loops import settled

SENTENCE = "نمائش نو مارچ کو شروع ہوگی"
CODE = "خمسة خمسة خمسة خمسة سبعة"


@pytest.mark.parametrize(
    ("text", "cut_short", "seconds", "result"),
    [
        (SENTENCE, False, 2.5, SENTENCE),
        (f"{SENTENCE} {SENTENCE}", False, 2.5, SENTENCE),
        (f"{SENTENCE} {SENTENCE} {SENTENCE[:8]}", True, 2.5, SENTENCE),
        (f"{SENTENCE} {SENTENCE}", False, 5, None),
        (SENTENCE, True, 2.5, None),
        ("وصل " + "إلى " * 30, False, 3, None),
        (f"رمزك هو {CODE}", False, 3, f"رمزك هو {CODE}"),
        ("خمسة خمسة خمسة خمسة خمسة خمسة", False, 1.5, None),
    ],
)
def test_only_an_echo_that_cannot_be_in_the_clip_is_cut(text, cut_short, seconds, result):
    assert settled(text, cut_short, seconds) == result
