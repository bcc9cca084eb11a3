"""Azure Speech."""

import re
from xml.etree import ElementTree

import httpx

from arnum_tts.engines.base import EngineConfig
from arnum_tts.engines.hosted.access import from_environment, read_key
from arnum_tts.engines.hosted.locales import locale_of
from arnum_tts.engines.hosted.service import Service
from arnum_tts.errors import InputError

DEFAULT_VOICES = {"ar": "ar-SA-HamedNeural", "ur": "ur-PK-AsadNeural"}
_SSML = "http://www.w3.org/2001/10/synthesis"
_NOT_XML = re.compile(r"[\x00-\x08\x0b\x0c\x0e-\x1f\ufffe\uffff]")
_HEADERS = {
    "Content-Type": "application/ssml+xml",
    "X-Microsoft-OutputFormat": "riff-24khz-16bit-mono-pcm",
}


class Azure(Service):
    def __init__(self, config: EngineConfig) -> None:
        region = from_environment("AZURE_SPEECH_REGION", "SPEECH_REGION")
        options = config.read(region=region, url="", concurrency="4")
        key = read_key("AZURE_SPEECH_KEY", "SPEECH_KEY")
        if not options["url"]:
            if not re.fullmatch("[A-Za-z0-9]+", options["region"]):
                raise InputError(
                    "Azure needs the key's region, such as westeurope: "
                    "set AZURE_SPEECH_REGION, or pass --option region=NAME"
                )
            options["url"] = f"https://{options['region']}.tts.speech.microsoft.com"
        settings = {"name": "azure", "voices": config.voice or " ".join(DEFAULT_VOICES.values())}
        super().__init__(config, options, settings, key, {"Ocp-Apim-Subscription-Key": key})

    def request(self, text: str, language: str, seed: int) -> httpx.Request:
        voice = self.settings["voice"] or DEFAULT_VOICES[language]
        locale = locale_of(voice, locale_of(DEFAULT_VOICES[language], language))
        speak = ElementTree.Element("speak", {"version": "1.0", "xmlns": _SSML, "xml:lang": locale})
        ElementTree.SubElement(speak, "voice", name=voice).text = _NOT_XML.sub(" ", text)
        ssml = ElementTree.tostring(speak, encoding="unicode")
        url = f"{self.server}/cognitiveservices/v1"
        return httpx.Request("POST", url, headers=_HEADERS, content=ssml)
