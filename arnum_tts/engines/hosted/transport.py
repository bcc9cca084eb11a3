"""Sending a request: the time limit, backing off, and which refusals end the whole run."""

import re
import threading
import time
from collections.abc import Mapping

import httpx
from tenacity import (
    RetryCallState,
    Retrying,
    retry_if_exception_type,
    wait_exponential,
    wait_random,
)

from arnum_tts import __version__
from arnum_tts.engines.base import without_secrets
from arnum_tts.errors import ArnumError, ClipError

FIRST_WAIT = 0.5
_LONGEST_WAIT = 60.0
_ATTEMPTS = 4
# Enough to outlast a limit that is counted by the minute.
_ATTEMPTS_WHEN_LIMITED = 8
_LARGEST_REPLY = 200 * 2**20
_COMPLAINT_SHOWN = 300
# Statuses that may be about this one text. Any other refusal would meet every request.
_ABOUT_THE_TEXT = (400, 413, 422)
_BAD_KEY = re.compile("api.?key.(invalid|not valid|expired)|invalid.api.?key", re.IGNORECASE)
_SPENT = re.compile("insufficient.quota|quota.?exceeded|billing.not.active", re.IGNORECASE)
_SHORT_TERM = re.compile("per.?(min|sec)", re.IGNORECASE)


class _TryAgain(Exception):
    """A failure for which nothing was charged. `final` is raised when the attempts run out."""

    def __init__(self, final: ArnumError, attempts: int = _ATTEMPTS, wait: float = 0) -> None:
        self.final, self.attempts, self.wait = final, attempts, wait


class Transport:
    """Safe to share between threads. Once one meets a fatal refusal, none sends again."""

    def __init__(self, name: str, key: str, credentials: Mapping[str, str], timeout: float) -> None:
        self._name, self._key, self._timeout = name, key, timeout
        self._headers = {"User-Agent": f"arnum-tts/{__version__}", **credentials}
        self._tls = httpx.create_ssl_context()
        self._halted = threading.Event()
        self._halted_because = ""

    def send(self, request: httpx.Request) -> bytes:
        request.headers.update(self._headers)
        retrying = Retrying(
            retry=retry_if_exception_type(_TryAgain),
            stop=lambda state: state.attempt_number >= _failure(state).attempts,
            wait=_back_off,
            sleep=self._pause,
            reraise=True,
        )
        try:
            return retrying(self._attempt, request)
        except _TryAgain as failure:
            error = failure.final
        except ArnumError as failure:
            error = failure
        if not isinstance(error, ClipError):
            self._halted_because = str(error)
            self._halted.set()
        raise error

    def _pause(self, seconds: float) -> None:
        self._halted.wait(seconds)

    def _attempt(self, request: httpx.Request) -> bytes:
        if self._halted.is_set():
            raise ArnumError(self._halted_because)
        try:
            response, content = self._exchange(request)
        except (httpx.ConnectError, httpx.ConnectTimeout, httpx.ProxyError) as error:
            place = request.url.netloc.decode()
            raise _TryAgain(ArnumError(f"cannot reach {place}: {self._safe(str(error))}")) from None
        # From here on the service may have charged for the request, so it is not sent again.
        except httpx.TimeoutException:
            raise ClipError(f"timed out after {self._timeout:g} s") from None
        except httpx.HTTPError as error:
            raise ClipError(f"the connection broke: {self._safe(str(error))}") from None
        if not response.is_success:
            raise self._refusal(response, content.decode(errors="replace"))
        return content

    def _exchange(self, request: httpx.Request) -> tuple[httpx.Response, bytes]:
        # httpx times each read alone, so a reply that trickles in would never time out.
        deadline = time.monotonic() + self._timeout
        content = bytearray()
        with httpx.Client(timeout=self._timeout, verify=self._tls) as client:
            response = client.send(request, stream=True)
            for piece in response.iter_bytes():
                content += piece
                if time.monotonic() > deadline:
                    raise httpx.ReadTimeout("past the deadline")
                if len(content) > _LARGEST_REPLY:
                    raise ClipError(f"the reply is over {_LARGEST_REPLY // 2**20} MB")
        return response, bytes(content)

    def _refusal(self, response: httpx.Response, body: str) -> Exception:
        status = response.status_code
        answer = f"HTTP {status}: {self._safe(body) or response.reason_phrase}"
        asked = response.headers.get("retry-after", "")
        wait = float(asked) if re.fullmatch(r"[0-9]+(\.[0-9]+)?", asked) else 0
        if status >= 500 or status == 408:
            return _TryAgain(ClipError(answer), wait=min(wait, _LONGEST_WAIT))
        spent = _SPENT.search(body) and not (wait or _SHORT_TERM.search(body))
        if status == 402 or spent or wait > _LONGEST_WAIT:
            return ArnumError(f"the quota or credit at {self._name} is spent ({answer})")
        if status in (401, 403) or _BAD_KEY.search(body):
            return ArnumError(f"{self._name} refused the key ({answer})")
        if status == 429:
            # Being turned away says nothing of the voice, so it must not count as a lost number.
            advice = "Run again later, or with --option concurrency=1."
            limited = ArnumError(f"{self._name} keeps limiting requests ({answer}). {advice}")
            return _TryAgain(limited, _ATTEMPTS_WHEN_LIMITED, wait)
        if status in _ABOUT_THE_TEXT:
            return ClipError(answer)
        return ArnumError(f"{self._name} answered {answer}. Check the url, model and voice.")

    def _safe(self, complaint: str) -> str:
        """Servers quote the key that they refuse, whole or with its middle starred out."""
        complaint = complaint.replace(self._key, "[key]") if self._key else complaint
        words = without_secrets(complaint).split()
        shown = " ".join("[key]" if "***" in word else word for word in words)
        return "".join(filter(str.isprintable, shown[:_COMPLAINT_SHOWN]))


def _failure(state: RetryCallState) -> _TryAgain:
    failure = state.outcome and state.outcome.exception()
    assert isinstance(failure, _TryAgain)
    return failure


def _back_off(state: RetryCallState) -> float:
    growing = wait_exponential(FIRST_WAIT, _LONGEST_WAIT) + wait_random(0, FIRST_WAIT)
    return max(_failure(state).wait, growing(state))
