"""The same measuring on Ray Data, with one set of models for each worker."""

import logging
import pickle
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from importlib.util import find_spec
from math import ceil
from typing import Any

from arnum_tts.corpus.chunks import bytes_held, chunked
from arnum_tts.corpus.measuring import Job, Measured, Measurer, Models
from arnum_tts.errors import ArnumError

# A dataset is made from a list, so the work goes in waves, which bound the driver's memory.
_CHUNKS_A_WAVE = 1_000
_BYTES_A_WAVE = 500_000_000


@contextmanager
def connected(address: str, models: Models, workers: int | None) -> Iterator["Cluster"]:
    if find_spec("ray") is None:
        raise ArnumError("--ray needs Ray: pip install 'arnum-tts[ray]'")
    import ray

    joined_here = not ray.is_initialized()
    try:
        if joined_here:
            ray.init(address, logging_level=logging.WARNING, log_to_driver=False)
    except (ConnectionError, ValueError, RuntimeError) as error:
        raise ArnumError(f"cannot join the Ray cluster at {address}: {error}") from error
    try:
        yield Cluster(models, workers)
    except ray.exceptions.RayError as error:
        cause = getattr(error, "cause", None) or error
        raise ArnumError(f"Ray failed, and finished clips are saved: {cause}") from error
    finally:
        if joined_here:
            ray.shutdown()


class Cluster:
    """By default there is a worker for each GPU, or else for each machine: Whisper fills either."""

    def __init__(self, models: Models, workers: int | None) -> None:
        import ray

        nodes = ray.nodes()  # type: ignore[no-untyped-call]
        machines = [node["Resources"] for node in nodes if node["Alive"]]
        kind = "GPU" if any(machine.get("GPU") for machine in machines) else "CPU"
        sizes = [machine[kind] for machine in machines if machine.get(kind)]
        if not sizes:
            raise ArnumError("the Ray cluster has no machine with a CPU or GPU to give")
        self._workers = workers or (int(sum(sizes)) if kind == "GPU" else len(sizes))
        self._share: dict[str, Any]
        if kind == "GPU":
            self._share = {"num_gpus": 1 / ceil(self._workers / sum(sizes))}
        else:
            self._share = {"num_cpus": min(sizes) / ceil(self._workers / len(sizes))}
        self._models = models
        # Whisper's arithmetic, and so its signature, is the workers' and not this machine's.
        asked = ray.remote(_listener_signature).options(**self._share).remote(models)
        self.listener_signature: str = ray.get(asked)

    def measure_all(self, chunks: Iterable[list[Job]]) -> Iterator[list[Measured]]:
        for wave in chunked(chunks, _CHUNKS_A_WAVE, _chunk_bytes, _BYTES_A_WAVE):
            for row in self._dataset(wave).iter_batches(batch_size=1, prefetch_batches=0):
                yield pickle.loads(row["measured"][0])

    def _dataset(self, wave: list[list[Job]]) -> Any:
        from ray import data

        context = data.DataContext.get_current()
        context.enable_progress_bars = context.print_on_execution_start = False
        context.raise_original_map_exception = True
        # A failure is raised, so its traceback need not be printed too.
        logging.getLogger("ray.data").setLevel(logging.CRITICAL)
        rows = [{"jobs": pickle.dumps(chunk)} for chunk in wave]
        size = min(self._workers, len(wave))
        return data.from_items(rows, override_num_blocks=len(rows)).map(
            _Worker,
            fn_constructor_args=(self._models, self.listener_signature),
            compute=data.ActorPoolStrategy(size=size, max_tasks_in_flight_per_actor=2),
            **self._share,
        )


class _Worker:
    def __init__(self, models: Models, signature: str) -> None:
        self._measurer, self._signature = Measurer(models), signature

    def __call__(self, row: dict[str, Any]) -> dict[str, bytes]:
        if (own := self._measurer.listener_signature) != self._signature:
            raise ArnumError(f"the workers' listeners differ: {own} and {self._signature}")
        return {"measured": pickle.dumps(self._measurer.measure(pickle.loads(row["jobs"])))}


def _listener_signature(models: Models) -> str:
    return models.make_listener().signature


def _chunk_bytes(chunk: list[Job]) -> int:
    return sum(map(bytes_held, chunk))
