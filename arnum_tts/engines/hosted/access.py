"""Where requests go, and the key that goes with them."""

import os
from ipaddress import ip_address

import httpx

from arnum_tts.errors import InputError


def from_environment(*names: str) -> str:
    """The first of these variables that is set."""
    return next(filter(None, (os.environ.get(name, "").strip() for name in names)), "")


def read_key(*names: str) -> str:
    key = from_environment(*names)
    if not key:
        raise InputError(f"this engine needs a key: set {' or '.join(names)} in the environment")
    # httpx would refuse such a header with an error that quotes it.
    if not (key.isascii() and key.isprintable()):
        raise InputError(f"the key in {' or '.join(names)} holds a character that no key has")
    return key


def server_url(written: str) -> str:
    """The address is stored with the run, so nothing that may be a secret is let into it."""
    try:
        url = httpx.URL(written)
    except httpx.InvalidURL:
        raise InputError("the server's url is not a valid address") from None
    if url.scheme not in ("http", "https") or not url.host:
        raise InputError("the server's url must start with https:// or http://")
    if url.userinfo or url.query or url.fragment:
        raise InputError("the server's url may hold no password or query; keys go in variables")
    return str(url).rstrip("/")


def is_local(server: str) -> bool:
    host = httpx.URL(server).host
    try:
        return host == "localhost" or ip_address(host).is_loopback
    except ValueError:
        return False


def is_private_line(server: str) -> bool:
    """Whether what is sent there is encrypted, or never leaves this machine."""
    return server.startswith("https:") or is_local(server)
