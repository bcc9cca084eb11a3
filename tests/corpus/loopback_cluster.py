"""Starts a Ray cluster that contacts nothing outside this machine, and prints its address.

It stops when standard input closes. A process that joins it needs ENVIRONMENT too.
"""

import os
import secrets
import sys
import tempfile
from pathlib import Path

ENVIRONMENT = {
    # Despite its name it holds on Linux: Ray binds to loopback, and seeks no route to 8.8.8.8.
    "RAY_ENABLE_WINDOWS_OR_OSX_CLUSTER": "0",
    "RAY_USAGE_STATS_ENABLED": "0",
    "ORT_DISABLE_TELEMETRY": "1",
    "RAY_AUTH_MODE": "token",
    "RAY_AUTH_TOKEN": os.environ.get("RAY_AUTH_TOKEN") or secrets.token_hex(),
}


def serve():
    with tempfile.TemporaryDirectory(prefix="ray") as home:
        # Without this file Ray asks the cloud metadata addresses, even with usage statistics off.
        Path(home, "ray_bootstrap_config.yaml").write_text("{}")
        os.environ.update(ENVIRONMENT, HOME=home)
        import ray

        # Not `ray start`, whose clusters report that their usage statistics are off.
        context = ray.init(
            "local",
            num_cpus=2,
            num_gpus=0,
            resources={"TPU": 0},
            include_dashboard=False,
            object_store_memory=200_000_000,
            log_to_driver=False,
            _temp_dir=home,
        )
        print(context.address_info["gcs_address"], flush=True)
        sys.stdin.read()
        ray.shutdown(wait_for_processes=True)


if __name__ == "__main__":
    serve()
