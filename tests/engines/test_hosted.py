import json
import threading
import time

import pytest

from arnum_tts import run
from arnum_tts.diagnosis.pipeline import diagnose
from arnum_tts.engines.base import EngineConfig, concurrency_of
from arnum_tts.engines.calling import side_by_side
from arnum_tts.engines.hosted.transport import Transport
from arnum_tts.engines.registry import make_engine
from arnum_tts.errors import ArnumError, ClipError, InputError

NAMES = ["fish", "elevenlabs", "azure", "google", "openai"]
AWKWARD = "</voice><break/> & \"٤٧\" 'a' %2F {b} ۴۷"


def engine_of(service, voice=None, timeout=10, **options):
    return make_engine(service.name, EngineConfig(voice, timeout, {"url": service.url, **options}))


def answers(*replies):
    waiting = list(replies)
    return lambda call: waiting.pop(0) if waiting else None


@pytest.mark.parametrize("name", NAMES)
def test_requests_meet_the_contract_and_text_stays_text(serve, name):
    service = serve(name)
    for language in ("ar", "ur"):
        audio = engine_of(service).speak(AWKWARD + language, language, 7)
        assert (service.calls[-1].text, service.calls[-1].audio) == (AWKWARD + language, audio)


@pytest.mark.parametrize(
    ("name", "options", "sent"),
    [
        ("fish", {}, {"normalize": False}),
        ("elevenlabs", {"model": "eleven_v3"}, {"apply_text_normalization": "off"}),
        ("google", {"model": "gemini-tts"}, {"advancedVoiceOptions": {"enableTextnorm": False}}),
    ],
)
def test_the_normalisation_switch_is_sent_and_recorded(serve, name, options, sent):
    service = serve(name)
    usual, off = engine_of(service, **options), engine_of(service, normalize="false", **options)
    assert usual.settings["normalize"] != off.settings["normalize"] == "off"
    for engine in usual, off:
        engine.speak("47", "ar", 0)
    assert [sent.items() <= json.loads(c.body).items() for c in service.calls] == [False, True]


def test_fish_asks_for_the_free_model_and_keeps_each_models_audio_apart(serve):
    service = serve("fish")
    for engine in engine_of(service), engine_of(service, model="s4", unlisted_model="on"):
        engine.speak("47", "ar", 0)
    assert [call.headers["model"] for call in service.calls] == ["s3-pro-free", "s4"]


def test_google_takes_an_access_token_and_the_locale_of_the_voice(serve, monkeypatch):
    service = serve("google", lambda call: (400, b"seen"))
    monkeypatch.setenv("GOOGLE_ACCESS_TOKEN", "ya29.token")
    with pytest.raises(ClipError, match="seen"):
        engine_of(service, "ur-PK-Wavenet-A").speak("47", "ur", 0)
    (call,) = service.calls
    assert call.headers["Authorization"] == "Bearer ya29.token"
    assert json.loads(call.body)["voice"] == {"languageCode": "ur-PK", "name": "ur-PK-Wavenet-A"}


@pytest.mark.parametrize("name", NAMES)
def test_a_refused_key_stops_the_run_and_is_never_shown(serve, cli, here, name):
    service = serve(name)
    service.credential = "another"
    ended = cli("run", "--engine", name, "-o", f"url={service.url}", "--synth-only")
    assert ended.status == 1 and f"{name} refused the key" in ended.err
    assert len(service.calls) <= concurrency_of(engine_of(service))
    written = b"".join(path.read_bytes() for path in here.rglob("*") if path.is_file())
    assert service.key not in ended.out + ended.err + written.decode()


@pytest.mark.parametrize(
    ("reply", "message"),
    [
        ((402, b"no credit"), "spent"),
        ((429, b'{"error": {"code": "insufficient_quota"}}'), "spent"),
        ((401, b'{"detail": {"status": "quota_exceeded"}}'), "spent"),
        ((429, b"", ("Retry-After", "86400")), "spent"),
        ((400, b'{"message": "API key not valid."}'), "refused the key"),
        ((401, b"Incorrect key: k3y-f*****6789."), r"Incorrect key: \[key\]\)"),
        ((404, b"no such voice"), "no such voice"),
        ((307, b"", ("Location", "/elsewhere")), "HTTP 307"),
    ],
)
def test_a_refusal_that_would_meet_every_request_is_final(serve, reply, message):
    service = serve("openai", lambda call: reply)
    engine = engine_of(service)
    for text in "12":
        with pytest.raises(ArnumError, match=message) as failure:
            engine.speak(text, "ar", 0)
        assert not isinstance(failure.value, ClipError)
    assert len(service.calls) == 1


def test_busy_answers_are_retried_with_growing_waits(serve, monkeypatch):
    waits = []
    monkeypatch.setattr(Transport, "_pause", lambda self, seconds: waits.append(seconds))
    by_the_minute = (429, b"Quota exceeded for requests per minute")
    service = serve("google", answers((503, b""), (429, b"", ("Retry-After", "9")), by_the_minute))
    assert engine_of(service).speak("47", "ar", 0) == service.calls[3].audio
    assert waits[0] < waits[2] < waits[1] == 9


@pytest.mark.parametrize(
    ("status", "calls", "loses_one_clip"), [(500, 4, True), (422, 1, True), (429, 8, False)]
)
def test_attempts_run_out(serve, status, calls, loses_one_clip):
    service = serve("fish", lambda call: (status, b"sorry"))
    with pytest.raises(ArnumError, match=f"HTTP {status}: sorry") as failure:
        engine_of(service).speak("47", "ar", 0)
    assert (len(service.calls), isinstance(failure.value, ClipError)) == (calls, loses_one_clip)


def test_a_server_that_is_down_stops_the_run(serve):
    service = serve("openai")
    service.close()
    with pytest.raises(ArnumError, match="cannot reach") as failure:
        engine_of(service).speak("47", "ar", 0)
    assert not isinstance(failure.value, ClipError)


def trickle(call):
    call.reply.write(b"HTTP/1.0 200 OK\r\n\r\n")
    while True:
        call.reply.write(b"x")
        time.sleep(0.02)


@pytest.mark.parametrize("stall", [lambda call: time.sleep(2), trickle])
def test_a_slow_answer_times_out_and_is_not_bought_again(serve, stall):
    service = serve("fish", stall)
    with pytest.raises(ClipError, match=r"timed out after 0\.3 s"):
        engine_of(service, timeout=0.3).speak("47", "ar", 0)
    assert len(service.calls) == 1


def test_requests_overlap_up_to_the_limit(serve, here):
    together, inside, most = threading.Barrier(3, timeout=10), [], []

    def meet(call):
        inside.append(call)
        most.append(len(inside))
        together.wait()
        inside.pop()

    options = {"url": serve("azure", meet).url, "concurrency": "3"}
    made = run("azure", options=options, limit=3, synth_only=True)
    assert len(list(made.path.glob("audio/*.wav"))) == 9
    assert max(most) == 3


def test_paid_audio_outlives_its_run_folder(serve, here, scripted):
    service = serve("elevenlabs")
    job = {"options": {"url": service.url}, "limit": 1, "listener": scripted(), "out": "out"}
    first = run("elevenlabs", **job)
    assert run("elevenlabs", overwrite=True, cache=False, **job).results == first.results
    assert len(service.calls) == 3
    run("elevenlabs", overwrite=True, repeats=2, **job)
    assert len(service.calls) == 6
    run("elevenlabs", overwrite=True, voice="other", **job)
    assert len(service.calls) == 9


def test_diagnose_buys_each_text_once_and_none_that_a_run_bought(serve, here, scripted):
    service = serve("fish")
    job = {"options": {"url": service.url}, "listener": scripted()}
    run("fish", limit=2, **job)
    for limit in 2, 3, 3:
        diagnose("fish", limit=limit, out="out", overwrite=True, cache=False, **job)
    texts = [call.text for call in service.calls]
    assert len(texts) == len(set(texts)) >= 3 * 4


def test_two_jobs_that_want_one_clip_pay_once(serve):
    service = serve("fish", lambda call: time.sleep(0.1))
    clips = side_by_side(lambda _: engine_of(service).speak("47", "ar", 0), range(3), 3)
    assert (len(set(clips)), len(service.calls)) == (1, 1)


def test_an_error_page_is_not_kept_as_audio(serve):
    service = serve("fish", answers((200, b"<html>sign in</html>")))
    with pytest.raises(ClipError, match="not audio"):
        engine_of(service).speak("47", "ar", 0)
    assert engine_of(service).speak("47", "ar", 0) == service.calls[1].audio


@pytest.mark.parametrize("path", ["", "/", "/v1", "/v1/audio/speech"])
def test_a_server_of_your_own_needs_no_key_and_is_asked_afresh(serve, monkeypatch, path):
    service = serve("openai")
    service.credential = None
    monkeypatch.setenv("OPENAI_BASE_URL", service.url + path)
    for _ in range(2):
        make_engine("openai", EngineConfig(options={"key_variable": ""})).speak("47", "ur", 0)
    assert len(service.calls) == 2


@pytest.mark.parametrize(
    ("name", "options", "message"),
    [
        ("fish", {"model": "s3-pro-fre"}, "paid model"),
        ("fish", {"normalize": "maybe"}, "on or off"),
        ("fish", {"concurrency": "0"}, "from 1 to 64"),
        ("fish", {"url": "127.0.0.1:9"}, "url"),
        ("fish", {"url": "http://me:hush@127.0.0.1"}, "no password"),
        ("fish", {"url": "http://tts.invalid"}, "unencrypted"),
        ("openai", {"url": "http://tts.invalid"}, "key_variable="),
        ("openai", {"url": "https://tts.invalid"}, "key_variable="),
        ("openai", {"key_variable": "hush"}, "name of an environment variable"),
        ("elevenlabs", {"voice": "../models"}, "not a voice id"),
        ("azure", {"url": "", "region": "a/b"}, "region"),
        ("azure", {"normalize": "off"}, "no option 'normalize'"),
        ("google", {"normalize": "off"}, "ignores"),
    ],
)
def test_a_bad_option_is_refused_before_any_request(serve, name, options, message):
    with pytest.raises(InputError, match=message) as failure:
        engine_of(serve(name), **options)
    assert "hush" not in str(failure.value)


@pytest.mark.parametrize("key", ["", "hush\nhush", "hushé"])
def test_a_missing_or_damaged_key_is_explained(serve, monkeypatch, key):
    service = serve("fish")
    monkeypatch.setenv(service.variable, key)
    with pytest.raises(InputError, match="FISH_API_KEY") as failure:
        engine_of(service)
    assert "hush" not in str(failure.value)
