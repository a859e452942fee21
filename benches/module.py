"""A root module of one provider, and timed runs of OpenTofu on it."""

import json
import resource
import subprocess
import time
from collections.abc import Iterable
from typing import Any

from benches.figures import Cost
from benches.providers import Provider
from benches.stock import Stock
from benches.watch import Watch
from tests.harness import Workspace
from tests.harness.proxy import Exchange, FaultProxy
from tools.bootstrap import program

# Anything but an empty plan makes this fail.
PLAN = ("plan", "-detailed-exitcode")
APPLY = ("apply", "-auto-approve")
Command = tuple[str, ...]


class Module:
    def __init__(self, workspace: Workspace, provider: Provider, stock: Stock, count: int) -> None:
        self.workspace = workspace
        self._provider, self._stock, self._count = provider, stock, count
        del workspace.env["GOGC"]  # the tests' tuning, which users do not have
        workspace.env |= stock.account.env
        workspace.write(provider.requirement(), name="versions.tf")
        workspace.write(provider.resource(stock, count))
        self.timed(("init",))

    def copy_state(self, model: dict[str, Any]) -> None:
        """Write the state that creating the stock would have left, from that of one such object."""
        (original,) = model["resources"][0]["instances"]
        records = []
        for index, id_ in enumerate(self._stock.ids[: self._count]):
            record = json.loads(json.dumps(original).replace(original["attributes"]["id"], id_))
            self._provider.set_values(record, self._stock.values(index))
            records.append(record | {"index_key": index})
        resources = [model["resources"][0] | {"instances": records}]
        self.workspace.state_file.write_text(json.dumps(model | {"resources": resources}, indent=2))
        if self._provider.keeps_whole_object:
            self.timed((*APPLY, "-refresh-only"))

    def timed(self, command: Command, auth_url: str | None = None) -> float:
        began = time.perf_counter()
        _finish(self._start(command, auth_url))
        return time.perf_counter() - began

    def recorded(self, command: Command, proxy: FaultProxy) -> tuple[float, Cost]:
        proxy.clear()
        began, cpu_before = time.perf_counter(), _children_cpu()
        process = self._start(command, proxy.auth_url)
        with Watch(process.pid) as watch:
            _finish(process)
            seconds = time.perf_counter() - began
        return seconds, Cost(
            requests=len(proxy.exchanges),
            objects=_objects(proxy.exchanges, self._stock.collection),
            peak_mib=watch.peak_mib,
            provider_cpu=watch.cpu_seconds,
            cli_cpu=_children_cpu() - cpu_before - watch.cpu_seconds,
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


def _finish(process: subprocess.Popen[str]) -> None:
    output, _ = process.communicate()
    if process.returncode:
        raise RuntimeError(f"{process.args!r} exited with {process.returncode}:\n{output[-3000:]}")


def _children_cpu() -> float:
    usage = resource.getrusage(resource.RUSAGE_CHILDREN)
    return usage.ru_utime + usage.ru_stime


def _objects(exchanges: Iterable[Exchange], collection: str) -> int:
    bodies = [
        json.loads(item.answer.body)
        for item in exchanges
        if item.service == "neutron" and item.answer and item.answer.body
    ]
    return sum(len(body[collection]) if collection in body else 1 for body in bodies)
