import pytest

from arnum_tts import InputError, load_run, run, score
from arnum_tts.reports.wording import spread_findings
from arnum_tts.runs.records import Setup
from arnum_tts.runs.sharing import shareable


def test_each_voice_says_every_repeat_in_one_run(cli, scripted, here):
    voices = ["--voice", "ar", "--voice", "ar+f3"]
    cli("run", *voices, "--repeats", 2, "--limit", 1, "--synth-only", "--out", "out")

    def deaf_to_the_last(request):
        return "شكراً" if request.audio.stem.endswith("__4") else request.question.text

    made = score("out", listener=scripted(deaf_to_the_last))
    takes = made.results[:4]
    assert [(row.repeat, row.voice) for row in takes] == list(
        enumerate(["ar", "ar", "ar+f3", "ar+f3"], 1)
    )
    assert takes[0].audio_sha256 == takes[1].audio_sha256 != takes[2].audio_sha256
    assert {v: t.recovered.count for v, t in made.summary.by_voice.items()} == {"ar": 6, "ar+f3": 3}
    assert spread_findings(made.results)[0] == (
        "Over 2 voices, the score ran from 50% to 100% (standard deviation 35.4 points); "
        "3 of 3 utterances changed verdict."
    )
    assert load_run("out") == made


def test_repeats_show_their_spread_or_that_they_are_copies(here, scripted, speak):
    listener = scripted(lambda r: "شكراً" if r.audio.stem.endswith("ern__2") else r.question.text)
    varied = run(lambda text, seed: speak(f"{text} {seed}"), repeats=3, limit=1, listener=listener)
    assert "3 repeats, the score ran from 67% to 100%" in spread_findings(varied.results)[0]
    copies = run("espeak", repeats=2, limit=1, listener=scripted())
    assert "very same audio" in spread_findings(copies.results)[0]


def test_other_voices_never_reuse_a_folders_audio(here, scripted):
    options = {"limit": 1, "listener": scripted(), "out": "out", "synth_only": True}
    run("espeak", voice=["ar", "ar+f3"], **options)
    with pytest.raises(InputError, match="another voice"):
        run("espeak", voice=["ar+f3", "ar"], **options)
    with pytest.raises(InputError, match="the voice ar is given twice"):
        run("espeak", voice=["ar", "ar"], **options)


@pytest.mark.parametrize(
    ("value", "public"),
    [
        ("/home/me/voices/a.onnx, ~/b.onnx", "a.onnx, b.onnx"),
        (r"C:\Users\me\model", "model"),
        ("../checkpoints/best/", "best/"),
        ("https://tts.example/v1", ""),
        ("facebook/mms-tts-ara@abc", "facebook/mms-tts-ara@abc"),
    ],
)
def test_paths_and_servers_are_not_published(value, public):
    setup = Setup(set="core", fingerprint="", engine={"model": value})
    assert shareable(setup).engine == {"model": public}
