"""The decoding settings. They are in the signature, and in the key of each cached transcript."""

import ctypes
import os
import sys
import sysconfig
from functools import cache
from pathlib import Path

from arnum_tts.errors import InputError
from arnum_tts.progress import log

BEAM = 2
MARGIN_SECONDS = 2
# Raise it when anything else changes what Whisper is given, or what is kept of its answer.
METHOD = 1
# Raise it when a change of method, threshold or wording can change `identified`.
CROSS_CHECK_VERSION = "1"


@cache
def device() -> str:
    """`cuda` when there is a GPU, unless ARNUM_TTS_DEVICE names the device."""
    import ctranslate2

    asked = os.environ.get("ARNUM_TTS_DEVICE")
    if asked not in (None, "", "cpu", "cuda"):
        raise InputError(f"ARNUM_TTS_DEVICE must be cpu or cuda, not {asked!r}")
    if asked != "cpu" and ctranslate2.get_cuda_device_count() and _load_cublas():
        return "cuda"
    if asked == "cuda":
        raise InputError("ARNUM_TTS_DEVICE is cuda, but there is no GPU that can be used")
    return "cpu"


def _load_cublas() -> bool:
    """CTranslate2 needs cuBLAS 12, and does not look where pip puts it."""
    name = "cublas64_12.dll" if sys.platform == "win32" else "libcublas.so.12"
    from_pip = Path(sysconfig.get_path("platlib"), "nvidia", "cublas", "lib", name)
    try:
        ctypes.CDLL(str(from_pip) if from_pip.exists() else name)
    except OSError:
        log.warning("Listening on the CPU. To use the GPU: pip install nvidia-cublas-cu12")
        return False
    return True


def compute_type() -> str:
    if device() == "cpu":
        return "int8"
    import ctranslate2

    return "float16" if "float16" in ctranslate2.get_supported_compute_types("cuda") else "float32"


def settings() -> str:
    return f"{compute_type()},beam{BEAM},margin{MARGIN_SECONDS}s,v{METHOD}"
