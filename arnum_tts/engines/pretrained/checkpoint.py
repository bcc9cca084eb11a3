"""A model's place: a folder, or a Hub name with an optional `@revision`."""

from collections.abc import Callable
from pathlib import Path
from typing import Any

from arnum_tts.engines.downloads import hub_file
from arnum_tts.errors import ArnumError
from arnum_tts.storage import weights_digest

_CAUSE_SHOWN = 300


class Checkpoint:
    def __init__(self, name: str) -> None:
        folder = Path(name).expanduser()
        self._folder = folder if folder.is_dir() else None
        self.location, _, revision = (str(folder), "", "") if self._folder else name.partition("@")
        self._revision = revision or None

    def identity(self) -> str:
        """A name that changes whenever the weights do."""
        if self._folder:
            return f"{self._folder.resolve().name}@{weights_digest(self._folder)[:12]}"
        advice = "It is no folder either."
        commit = hub_file(self.location, "config.json", self._revision, advice).parent.name
        return f"{self.location}@{commit[:12]}"

    def load(self, what: str, loader: Callable[..., Any], **options: object) -> Any:
        """A failure here would meet every utterance, so it stops the run."""
        try:
            return loader(self.location, revision=self._revision, **options)
        except Exception as error:
            cause = " ".join(str(error).split())[:_CAUSE_SHOWN]
            raise ArnumError(f"cannot load {what} from {self.location}: {cause}") from error
