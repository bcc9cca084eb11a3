"""Ray, on a cluster of our own on loopback."""

import os
import runpy
import signal
import subprocess
import sys
from importlib.util import find_spec
from pathlib import Path

import pytest

from arnum_tts.corpus import cluster, pipeline
from arnum_tts.errors import ArnumError

SCRIPT = Path(__file__).with_name("loopback_cluster.py")


@pytest.fixture(scope="module")
def address():
    if find_spec("ray") is None:
        pytest.skip("the ray extra is not installed")
    with pytest.MonkeyPatch.context() as patch:
        for name, value in runpy.run_path(str(SCRIPT))["ENVIRONMENT"].items():
            patch.setenv(name, value)
        from ray._private import ray_constants

        assert not ray_constants.ENABLE_RAY_CLUSTER, "Ray was imported before its settings were"
        pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE}
        with subprocess.Popen([sys.executable, SCRIPT], text=True, **pipes) as server:
            found = server.stdout.readline().strip()
            assert found.startswith("127.0.0.1:")
            yield found


def test_a_cluster_writes_what_one_process_does_though_a_worker_is_killed(
    address, audit, planted, listener, scripted, contents, here, monkeypatch
):
    monkeypatch.setattr(pipeline, "_CLIPS_A_CHUNK", 2)
    monkeypatch.setattr(cluster, "_CHUNKS_A_WAVE", 5)
    alone = audit(planted, out="alone")
    hear, workers = listener.script, here / "workers"
    workers.mkdir()

    def die_once(request):
        (workers / str(os.getpid())).touch()
        if request.audio.stem == "wrong_number" and not (here / "killed").exists():
            (here / "killed").touch()
            os.kill(os.getpid(), signal.SIGKILL)
        return hear(request)

    shared = audit(planted, out="shared", listener=scripted(die_once), ray=address, workers=2)
    assert (here / "killed").exists()
    pids = {int(path.name) for path in workers.iterdir()}
    assert len(pids) >= 2
    assert os.getpid() not in pids
    assert contents(shared.path) == contents(alone.path)


def test_a_workers_error_stops_the_audit_with_its_cause(address, audit, sound, scripted):
    def fail(request):
        raise ArnumError("the model is not on this machine")

    with pytest.raises(ArnumError, match=r"Ray failed.*the model is not on this machine"):
        audit(sound, listener=scripted(fail), ray=address)


def test_without_ray_the_error_names_the_extra(audit, sound, monkeypatch):
    monkeypatch.setattr(cluster, "find_spec", lambda name: None)
    with pytest.raises(ArnumError, match=r"arnum-tts\[ray\]"):
        audit(sound, ray="unused")
