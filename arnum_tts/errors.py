"""Failures that are shown to users as a message, without a traceback."""


class ArnumError(Exception):
    """Something a user can act on; the message says what."""


class InputError(ArnumError, ValueError):
    """A file, row or argument that cannot be used."""
