"""The errors that the library raises on purpose. Their messages are written for users."""


class ArnumError(Exception):
    """The job cannot go on."""


class InputError(ArnumError, ValueError):
    """A file, row or argument is not usable."""


class ClipError(ArnumError):
    """One utterance has no usable audio. It becomes a `no_audio` row, and the job goes on."""
