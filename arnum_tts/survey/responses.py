"""Reading the raters' files, and checking them against the key."""

from collections.abc import Iterator, Sequence
from pathlib import Path

from arnum_tts.errors import InputError
from arnum_tts.progress import log
from arnum_tts.runs.stored import read_versioned
from arnum_tts.survey.records import KEY_SUFFIX, RESPONSE_VERSION, Key, Response

LARGEST_FILE_BYTES = 1_000_000


def read_responses(sources: Sequence[Path], key: Key, key_file: Path) -> dict[Path, Response]:
    """Every unusable file is named at once, and none is passed over."""
    paths = {path.resolve(): path for source in sources for path in _files(source)}
    paths.pop(key_file.resolve(), None)
    if not paths:
        raise InputError(f"there is no file of answers in {', '.join(map(str, sources))}")
    responses, faults = {}, []
    for path in paths.values():
        try:
            responses[path] = _read(path, key, key_file)
        except InputError as error:
            faults.append(str(error))
    if faults:
        raise InputError("\n".join([*faults, "Mend these files, or move them out of the way."]))
    return responses


def _files(source: Path) -> Iterator[Path]:
    if not source.is_dir():
        yield source
        return
    for path in sorted(filter(Path.is_file, source.rglob("[!.]*"))):
        # Mail and chat programs may add .txt to the name.
        if path.suffix.lower() in (".json", ".txt") and not path.name.endswith(KEY_SUFFIX):
            yield path
        else:
            log.warning(f"Not read, since it is no file of answers: {path}")


def _read(path: Path, key: Key, key_file: Path) -> Response:
    if path.is_file() and path.stat().st_size > LARGEST_FILE_BYTES:
        raise InputError(f"{path} is over {LARGEST_FILE_BYTES:,} bytes, so it is no rater's file")
    response = read_versioned(path, Response, RESPONSE_VERSION)
    if response.survey != key.survey:
        raise InputError(f"{path} answers another survey than the one that {key_file} is for")
    if response.list > len(key.lists):
        raise InputError(f"{path} names list {response.list}, but there are {len(key.lists)}")
    if response.rater and response.list != (response.rater - 1) % len(key.lists) + 1:
        raise InputError(f"{path}: list {response.list} is not that of rater {response.rater}")
    unanswered = set(key.playlist(response.list))
    for number, answer in enumerate(response.answers, 1):
        if answer.clip not in unanswered:
            raise InputError(
                f"{path}, answer {number}: the clip {answer.clip} is answered twice, "
                f"or is not in list {response.list}"
            )
        unanswered.remove(answer.clip)
    return response
