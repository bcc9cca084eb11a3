"""Loopback servers that hold requests to each service's contract."""

import base64
import json
import re
import threading
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from types import SimpleNamespace
from xml.etree import ElementTree

import numpy as np
import pytest

from arnum_tts.engines.hosted import transport
from arnum_tts.listening.sources import wav_bytes

KEY = "k3y-for-the-loopback-0123456789"
SSML = "{http://www.w3.org/2001/10/synthesis}"


def fields(call, required, optional=""):
    assert call.headers["Content-Type"] == "application/json"
    body = json.loads(call.body)
    assert set(required.split()) <= set(body) <= set(f"{required} {optional}".split())
    return body


def fish(call):
    assert call.path == "/v1/tts"
    assert call.headers["model"], "a missing model selects a paid one"
    body = fields(call, "text format", "reference_id normalize language")
    assert body["format"] == "wav" and isinstance(body["normalize"], bool)
    return body["text"]


def elevenlabs(call):
    assert re.fullmatch(r"/v1/text-to-speech/\w+\?output_format=wav_(16|24)000", call.path)
    body = fields(call, "text", "model_id language_code seed apply_text_normalization")
    assert 0 <= body["seed"] <= 4294967295
    assert body["apply_text_normalization"] in ("auto", "on", "off")
    assert not ("language_code" in body and body["model_id"] == "eleven_multilingual_v2")
    return body["text"]


def azure(call):
    assert call.path == "/cognitiveservices/v1"
    assert call.headers["Content-Type"] == "application/ssml+xml" and call.headers["User-Agent"]
    assert call.headers["X-Microsoft-OutputFormat"] == "riff-24khz-16bit-mono-pcm"
    speak = ElementTree.fromstring(call.body)
    (voice,) = speak
    assert (speak.tag, speak.get("version")) == (f"{SSML}speak", "1.0")
    assert voice.tag == f"{SSML}voice" and len(voice) == 0
    assert voice.get("name").startswith(speak.get("{http://www.w3.org/XML/1998/namespace}lang"))
    return voice.text


def google(call):
    assert call.path == "/v1/text:synthesize"
    body = fields(call, "input voice audioConfig", "advancedVoiceOptions")
    assert {"languageCode"} <= set(body["voice"]) <= {"languageCode", "name", "modelName"}
    assert body["audioConfig"] == {"audioEncoding": "LINEAR16"}
    return body["input"]["text"]


def openai(call):
    assert call.path == "/v1/audio/speech"
    body = fields(call, "model input voice", "response_format")
    assert body["response_format"] == "wav"
    return body["input"]


# The contract, the key's variable, and the header that must carry the key.
SERVICES = {
    "fish": (fish, "FISH_API_KEY", "Authorization", f"Bearer {KEY}"),
    "elevenlabs": (elevenlabs, "ELEVENLABS_API_KEY", "xi-api-key", KEY),
    "azure": (azure, "AZURE_SPEECH_KEY", "Ocp-Apim-Subscription-Key", KEY),
    "google": (google, "GOOGLE_API_KEY", "x-goog-api-key", KEY),
    "openai": (openai, "OPENAI_API_KEY", "Authorization", f"Bearer {KEY}"),
}


class Handler(BaseHTTPRequestHandler):
    def do_POST(self):
        service = self.server.service
        body = self.rfile.read(int(self.headers["Content-Length"]))
        call = SimpleNamespace(path=self.path, headers=self.headers, body=body, reply=self.wfile)
        service.calls.append(call)
        if answer := service.intercept(call) or self.answer(service, call):
            status, content, *headers = answer
            self.send_response(status)
            for name, value in [("Content-Length", len(content)), *headers]:
                self.send_header(name, value)
            self.end_headers()
            self.wfile.write(content)

    def answer(self, service, call):
        contract, _, header, _ = SERVICES[service.name]
        if call.headers[header] != service.credential:
            return 401, f"no such key: {call.headers[header]}".encode()
        try:
            call.text = contract(call)
        except AssertionError as breach:
            return 400, str(breach).encode()
        call.audio = wav_bytes(np.sin(np.arange(200 * len(call.text))) / 2, 8000)
        if service.name == "google":
            return 200, json.dumps({"audioContent": base64.b64encode(call.audio).decode()}).encode()
        return 200, call.audio

    def log_message(self, *arguments):
        pass


@pytest.fixture
def serve(monkeypatch, tmp_path):
    """Starts a service and sets its key. `intercept(call)` may give an answer in its place."""
    monkeypatch.setenv("ARNUM_TTS_CACHE", str(tmp_path / "cache"))
    monkeypatch.setenv("no_proxy", "127.0.0.1")
    monkeypatch.delenv("GOOGLE_ACCESS_TOKEN", raising=False)
    monkeypatch.setattr(transport, "FIRST_WAIT", 0.001)
    servers = []

    def start(name, intercept=lambda call: None):
        _, variable, _, credential = SERVICES[name]
        monkeypatch.setenv(variable, KEY)
        server = ThreadingHTTPServer(("127.0.0.1", 0), Handler)
        server.handle_error = lambda *arguments: None
        server.service = SimpleNamespace(
            name=name,
            key=KEY,
            variable=variable,
            credential=credential,
            intercept=intercept,
            calls=[],
            url=f"http://127.0.0.1:{server.server_port}",
            close=lambda: (server.shutdown(), server.server_close()),
        )
        threading.Thread(target=server.serve_forever, args=[0.005], daemon=True).start()
        servers.append(server)
        return server.service

    yield start
    for server in servers:
        server.service.close()
