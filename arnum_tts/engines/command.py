"""Any program that turns text into an audio file."""

import re
import shlex
import shutil
import tempfile
from pathlib import Path

from arnum_tts.engines.base import EngineConfig
from arnum_tts.engines.process import require_program, run_program
from arnum_tts.errors import ClipError, InputError
from arnum_tts.storage import digest

PLACEHOLDERS = ("text", "text_file", "out", "language", "voice", "seed")
_PLACEHOLDER = re.compile(r"\{([a-z_]+)\}")


class Command:
    """Text goes to standard input, and audio comes from standard output, unless placed."""

    def __init__(self, config: EngineConfig) -> None:
        template = config.read(command="")["command"]
        try:
            self._arguments = shlex.split(template)
        except ValueError as error:
            raise InputError(f"cannot split the command into arguments: {error}") from error
        if not self._arguments:
            raise InputError("the command engine needs one, as in --command 'mytts {text} {out}'")
        self._used = set(_PLACEHOLDER.findall(template)) & set(PLACEHOLDERS)
        require_program(self._arguments[0])
        self._config = config
        self.settings = {
            "name": "command",
            "voice": config.voice or "",
            "program": Path(self._arguments[0]).name,
            # Only a hash is stored, since a command line may hold a key.
            "command": digest(self._arguments, _file_stamps(self._arguments))[:12],
        }

    def speak(self, text: str, language: str, seed: int) -> bytes:
        with tempfile.TemporaryDirectory() as folder:
            out, text_file = Path(folder, "clip.wav"), Path(folder, "text.txt")
            text_file.write_text(text, encoding="utf-8")
            # A space keeps a text such as "-5 ..." from being taken for an option.
            argument = f" {text}" if text.startswith("-") else text
            fillings = (argument, text_file, out, language, self._config.voice or "", seed)
            values = dict(zip(PLACEHOLDERS, map(str, fillings), strict=True))
            arguments = [
                _PLACEHOLDER.sub(lambda found: values.get(found[1], found[0]), template)
                for template in self._arguments
            ]
            stdin = "" if self._used & {"text", "text_file"} else text
            output = run_program(arguments, self._config.timeout, stdin)
            if "out" not in self._used:
                return output
            if not out.exists():
                raise ClipError("the command wrote no file at {out}")
            return out.read_bytes()


def _file_stamps(arguments: list[str]) -> list[tuple[int, int]]:
    """Size and time of the scripts and checkpoints named, so that a new one is a new engine."""
    names = [shutil.which(arguments[0]) or "", *(a.rpartition("=")[2] for a in arguments[1:])]
    stamps = []
    for name in names:
        if len(name.encode()) < 255 and Path(name).is_file():
            stamps.append((Path(name).stat().st_size, Path(name).stat().st_mtime_ns))
    return stamps
