"""Start, watch and end the lab's processes, which outlive the command that starts them."""

from __future__ import annotations

import contextlib
import http.client
import os
import signal
import socket
import subprocess
import time
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path

from tests.lab import HOME, LOG, RUN, LabError

START_TIMEOUT = 600
STOP_TIMEOUT = 3  # the data is disposable, and some workers drain for a minute

Command = Sequence[object]


@dataclass(frozen=True)
class Process:
    name: str
    argv: Command
    port: int = 0  # 0: a worker that listens on nothing
    http: bool = False
    queue: str = ""  # a worker is ready once it consumes this queue
    late: bool = False  # gives up for good unless the other workers are ready first

    @property
    def pid_file(self) -> Path:
        return RUN / f"{self.name}.pid"

    @property
    def pid(self) -> int | None:
        """Its pid, while it runs."""
        pid, born = self._recorded()
        return pid if _birth(pid) == born else None

    def members(self) -> list[int]:
        """The process group that it leads or led: children can outlive a killed leader."""
        leader, _ = self._recorded()
        alive = self.pid is not None
        found = []
        for pid in map(int, filter(str.isdigit, os.listdir("/proc")) if leader else ()):
            with contextlib.suppress(OSError):
                if os.getpgid(pid) != leader or not _birth(pid):
                    continue
                # Without its leader, the group's number alone might be a recycled one.
                if alive or Path(os.readlink(f"/proc/{pid}/cwd")).is_relative_to(HOME):
                    found.append(pid)
        return found

    def answers(self) -> bool:
        try:
            if self.http:
                connection = http.client.HTTPConnection("127.0.0.1", self.port, timeout=20)
                with contextlib.closing(connection):
                    connection.request("GET", "/")
                    return connection.getresponse().status < 500
            if self.port:
                socket.create_connection(("127.0.0.1", self.port), timeout=5).close()
        except (OSError, http.client.HTTPException):
            return False
        return True

    def start(self, env: Mapping[str, str]) -> None:
        if self.pid:
            return
        stop([self])
        if self.port:
            with socket.socket() as probe:
                probe.setsockopt(socket.SOL_SOCKET, socket.SO_REUSEADDR, 1)
                try:
                    probe.bind(("127.0.0.1", self.port))
                except OSError as error:
                    raise LabError(
                        f"{self.name}: port {self.port}: {error.strerror}; "
                        "LAB_BASE_PORT chooses other ports"
                    ) from None
        pid = _spawn(self.argv, self.name, env, detached=True).pid
        self.pid_file.write_text(f"{pid} {_birth(pid)}\n")

    def wait_until_up(self) -> None:
        deadline = time.monotonic() + START_TIMEOUT
        while self.pid:
            if self.answers():
                return
            if time.monotonic() > deadline:
                raise _failure(f"{self.name} did not answer in {START_TIMEOUT}s", self.name)
            time.sleep(0.3)
        raise _failure(f"{self.name} exited", self.name)

    def memory_mib(self) -> int:
        kib = 0
        for pid in self.members():
            with contextlib.suppress(OSError, IndexError):
                usage = Path(f"/proc/{pid}/smaps_rollup").read_text()
                kib += int(usage.split("Pss:")[1].split()[0])
        return kib // 1024

    def _recorded(self) -> tuple[int, str]:
        try:
            pid, born = self.pid_file.read_text().split()
            return int(pid), born
        except (OSError, ValueError):
            return 0, ""


def run(argv: Command, log_name: str, env: Mapping[str, str]) -> None:
    if code := _spawn(argv, log_name, env, detached=False).wait():
        raise _failure(f"{log_name} exited with {code}", log_name)


def stop(processes: Sequence[Process]) -> None:
    """End each process together with its children."""

    def send(signum: int) -> bool:
        pids = [pid for process in processes for pid in process.members()]
        for pid in pids:
            with contextlib.suppress(ProcessLookupError):
                os.kill(pid, signum)
        return bool(pids)

    deadline = time.monotonic() + STOP_TIMEOUT
    send(signal.SIGTERM)
    while send(signal.SIGKILL if time.monotonic() > deadline else 0):
        time.sleep(0.2)
    for process in processes:
        process.pid_file.unlink(missing_ok=True)


def _spawn(
    argv: Command, log_name: str, env: Mapping[str, str], detached: bool
) -> subprocess.Popen[bytes]:
    with open(LOG / f"{log_name}.log", "ab") as log:
        return subprocess.Popen(
            [str(argument) for argument in argv],
            env=env,
            cwd=HOME,
            stdin=subprocess.DEVNULL,
            stdout=log,
            stderr=log,
            start_new_session=detached,
        )


def _birth(pid: int) -> str | None:
    """Identify one run of a pid, so that a recycled pid is never taken for ours."""
    try:
        fields = Path(f"/proc/{pid}/stat").read_text().rpartition(")")[2].split()
    except OSError:
        return None
    state, threads = fields[0], fields[17]
    if (state, threads) == ("Z", "1"):  # its ports are held until the last thread has ended
        return None
    return f"{Path('/proc/sys/kernel/random/boot_id').read_text().strip()}/{fields[19]}"


def _failure(what: str, log_name: str) -> LabError:
    log = LOG / f"{log_name}.log"
    tail = "\n".join(log.read_text(errors="replace").splitlines()[-15:])
    return LabError(f"{what}; end of {log}:\n{tail}")
