"""Running another program, without a shell and within a time limit."""

import contextlib
import os
import shutil
import signal
import subprocess
import sys
from collections.abc import Sequence

from arnum_tts.engines.base import without_secrets
from arnum_tts.errors import ArnumError, ClipError

_ERROR_TAIL = 300


def require_program(name: str, advice: str = "") -> None:
    if shutil.which(name) is None:
        raise ArnumError(f"cannot find the program {name!r}. {advice}".strip())


def run_program(arguments: Sequence[str], timeout: float, stdin: str = "") -> bytes:
    """The program's standard output. A failure is a `ClipError` with the end of its complaint."""
    pipe = subprocess.PIPE
    with subprocess.Popen(
        arguments, stdin=pipe, stdout=pipe, stderr=pipe, start_new_session=True
    ) as process:
        try:
            output, errors = process.communicate(stdin.encode(), timeout)
        except subprocess.TimeoutExpired:
            raise ClipError(f"timed out after {timeout:g} s") from None
        finally:
            if process.returncode is None:
                _kill_with_children(process)
    if process.returncode:
        complaint = " ".join(without_secrets(errors.decode(errors="replace")).split())
        raise ClipError(f"exit status {process.returncode}: {complaint[-_ERROR_TAIL:]}".strip(": "))
    return output


def _kill_with_children(process: subprocess.Popen[bytes]) -> None:
    if sys.platform == "win32":
        process.kill()
    else:
        with contextlib.suppress(ProcessLookupError):
            os.killpg(process.pid, signal.SIGKILL)
