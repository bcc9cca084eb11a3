"""The voices of macOS."""

import platform
import re
import tempfile
from pathlib import Path

from arnum_tts.engines.base import EngineConfig
from arnum_tts.engines.espeak import as_plain_text
from arnum_tts.engines.process import require_program, run_program
from arnum_tts.errors import InputError

PROGRAM = "say"
DEFAULT_VOICE = "Majed"
_LISTED = re.compile(r"^(.+?)\s+([a-z]{2,3})[_-]\w+\s+#", re.MULTILINE)
_FORMAT = ("--file-format=WAVE", "--data-format=LEI16@22050")


class Say:
    def __init__(self, config: EngineConfig) -> None:
        config.read()
        require_program(PROGRAM, "It comes with macOS, and runs nowhere else.")
        self._config, self._voice = config, config.voice or DEFAULT_VOICE
        listing = run_program([PROGRAM, "-v", "?"], config.timeout).decode(errors="replace")
        languages = dict(_LISTED.findall(listing))
        # Given a voice that it lacks, `say` may speak with another and not complain.
        if self._voice not in languages:
            usable = [name for name, language in languages.items() if language in ("ar", "ur")]
            raise InputError(
                f"this Mac has no voice {self._voice!r}. Its Arabic and Urdu voices: "
                f"{', '.join(usable) or 'none'}. Add one in System Settings, under Accessibility."
            )
        self._language = languages[self._voice]
        self.settings = {"name": "say", "voice": self._voice, "macos": platform.mac_ver()[0]}

    def speak(self, text: str, language: str, seed: int) -> bytes:
        if language != self._language and not self._config.voice:
            raise InputError(f"{self._voice} does not speak {language}; name a voice with --voice")
        with tempfile.TemporaryDirectory() as folder:
            out = Path(folder, "clip.wav")
            command = [PROGRAM, "-v", self._voice, "-o", str(out), *_FORMAT, "-f", "-"]
            run_program(command, self._config.timeout, as_plain_text(text))
            return out.read_bytes()
