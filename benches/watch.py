"""The memory and CPU time of the provider processes that a CLI starts."""

import contextlib
import os
import threading
from pathlib import Path
from typing import Self

PROC = Path("/proc")
INTERVAL = 0.02
PROVIDER = "terraform-provi"  # the kernel keeps 15 characters of a program's name
TICKS = os.sysconf("SC_CLK_TCK")


class Watch:
    """Both figures are the kernel's running totals, so only a process's last moments are missed."""

    def __init__(self, cli: int) -> None:
        self.peak_mib = 0.0
        self._cli = cli
        self._strangers = set(os.listdir(PROC))
        self._cpu: dict[str, float] = {}
        self._done = threading.Event()
        self._thread = threading.Thread(target=self._follow)

    @property
    def cpu_seconds(self) -> float:
        return sum(self._cpu.values())

    def __enter__(self) -> Self:
        self._thread.start()
        return self

    def __exit__(self, *_exception: object) -> None:
        self._done.set()
        self._thread.join()

    def _follow(self) -> None:
        while not self._done.wait(INTERVAL):
            for pid in set(os.listdir(PROC)) - self._strangers:
                with contextlib.suppress(OSError):  # it has just ended
                    self._sample(pid)

    def _sample(self, pid: str) -> None:
        name, _, rest = (PROC / pid / "stat").read_text().rpartition(") ")
        fields = rest.split()
        if int(fields[1]) != self._cli:
            self._strangers.add(pid)
        elif name.endswith(PROVIDER):
            self._cpu[pid] = (int(fields[11]) + int(fields[12])) / TICKS
            for line in (PROC / pid / "status").read_text().splitlines():
                if line.startswith("VmHWM:"):
                    self.peak_mib = max(self.peak_mib, int(line.split()[1]) / 1024)
