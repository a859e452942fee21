"""A root module of one provider, and measured runs of OpenTofu on it."""

import json
import os
import subprocess
import time
from typing import Any

from benches.figures import Cost
from benches.providers import Provider
from benches.stock import Stock
from benches.watch import Watch
from tests.harness import Workspace
from tests.harness.lab import Account
from tests.harness.proxy import FaultProxy
from tools.bootstrap import program

# Anything but an empty plan makes this fail.
PLAN = ("plan", "-detailed-exitcode")
APPLY = ("apply", "-auto-approve")
DESTROY = ("destroy", "-auto-approve")
Command = tuple[str, ...]


class Module:
    def __init__(
        self, workspace: Workspace, provider: Provider, account: Account, hcl: list[str]
    ) -> None:
        self.workspace, self.provider = workspace, provider
        del workspace.env["GOGC"]  # the tests' tuning, which users do not have
        # A create may wait for minutes in the proxy's queue of floating IPs.
        workspace.env |= account.env | {"OS_API_TIMEOUT": "1800"}
        workspace.write(provider.preamble(), name="versions.tf")
        workspace.write(*hcl)
        self.timed(("init",))

    def write_state(self, state: dict[str, Any]) -> None:
        self.workspace.state_file.write_text(json.dumps(state, separators=(",", ":")))

    def copy_state(self, model: dict[str, Any], stock: Stock, count: int) -> None:
        """Write the state that creating the stock would have left, from that of one such object."""
        (original,) = model["resources"][0]["instances"]
        records = []
        for index, id_ in enumerate(stock.ids[:count]):
            record = json.loads(json.dumps(original).replace(original["attributes"]["id"], id_))
            self.provider.set_values(record, stock.values(index))
            records.append(record | {"index_key": index})
        self.write_state(model | {"resources": [model["resources"][0] | {"instances": records}]})
        if self.provider.keeps_whole_object:
            self.timed((*APPLY, "-refresh-only"))

    def timed(self, command: Command, auth_url: str | None = None) -> float:
        began = time.perf_counter()
        _finish(self._start(command, auth_url))
        return time.perf_counter() - began

    def recorded(self, command: Command, proxy: FaultProxy) -> tuple[float, Cost]:
        proxy.clear()
        began = time.perf_counter()
        process = self._start(command, proxy.auth_url)
        with Watch(process.pid) as watch:
            cpu = _finish(process)
            seconds = time.perf_counter() - began
        # Without the layout, which depends on who wrote the file last.
        state = json.dumps(self.workspace.raw_state(), separators=(",", ":"))
        return seconds, Cost(
            requests=len(proxy.exchanges),
            peak_mib=watch.peak_mib,
            provider_cpu=watch.cpu_seconds,
            cli_cpu=cpu - watch.cpu_seconds,
            state_kib=len(state) / 1024,
        )

    def _start(self, command: Command, auth_url: str | None) -> subprocess.Popen[str]:
        return subprocess.Popen(
            [program("tofu"), *command, "-no-color"],
            cwd=self.workspace.dir,
            env=self.workspace.env | ({"OS_AUTH_URL": auth_url} if auth_url else {}),
            stdin=subprocess.DEVNULL,
            stdout=subprocess.PIPE,
            stderr=subprocess.STDOUT,
            text=True,
        )


def _finish(process: subprocess.Popen[str]) -> float:
    """Wait for the CLI, and return the CPU time of it and its providers."""
    assert process.stdout
    with process.stdout:
        output = process.stdout.read()
    _, status, usage = os.wait4(process.pid, 0)
    process.returncode = os.waitstatus_to_exitcode(status)
    if process.returncode:
        raise RuntimeError(f"{process.args!r} exited with {process.returncode}:\n{output[-3000:]}")
    return usage.ru_utime + usage.ru_stime
