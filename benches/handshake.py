"""The time from starting a provider to the line that tells the CLI where to connect."""

import subprocess
import tempfile
import time
from pathlib import Path

from tests.harness.kubernetes import Identity

COOKIE = "d602bf8f470bc67ca7faa0386276bbdd4330efaf76d1a219cb4d6991ca9872b2"


def handshake_times(binary: Path, runs: int) -> list[float]:
    with tempfile.TemporaryDirectory() as sockets:
        env = {
            "TF_PLUGIN_MAGIC_COOKIE": COOKIE,
            "PLUGIN_PROTOCOL_VERSIONS": "5,6",
            "PLUGIN_CLIENT_CERT": Identity.issue("localhost").certificate_pem.decode(),
            "TMPDIR": sockets,
        }
        return [_time(binary, env) for _ in range(runs)]


def _time(binary: Path, env: dict[str, str]) -> float:
    began = time.perf_counter()
    with subprocess.Popen(
        [binary], env=env, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL
    ) as process:
        assert process.stdout
        line = process.stdout.readline()
        seconds = time.perf_counter() - began
        process.kill()
    if b"|grpc|" not in line:
        raise RuntimeError(f"{binary} gave no handshake: {line!r}")
    return seconds
