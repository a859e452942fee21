"""Does one piece of work with both providers, in projects of its own."""

import contextlib
import tempfile
import threading
from collections.abc import Callable, Iterable
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass
from functools import partial
from pathlib import Path
from typing import Any

from benches.figures import Figures, Pair
from benches.module import APPLY, DESTROY, PLAN, Command, Module
from benches.providers import Generic, Go, Polystack, Provider, StandIn
from benches.replica import Replica
from benches.stock import Stock
from tests.harness import LoopbackServer, Response, Workspace, block, unique
from tests.harness.cluster import Site, site
from tests.harness.faults import Fault, Stage
from tests.harness.lab import Account, Lab
from tests.harness.proxy import FaultProxy
from tools.mirror import Mirror

# A plan is not repeated once its runs have taken this many seconds together.
PATIENCE = 12


@dataclass(frozen=True)
class Scale:
    objects: int
    nodes: int
    runs: int


@dataclass
class Cluster:
    """One provider's nodes. Each has a project and a proxy of its own, so both can work at once."""

    account: Account
    site: Site
    module: Module
    proxy: FaultProxy
    applied: Figures | None = None
    destroyed: Figures | None = None

    def apply(self) -> None:
        self.applied = Figures([], self.module.recorded(APPLY, self.proxy)[1])

    def destroy(self) -> None:
        if not self.destroyed:
            self.destroyed = Figures([], self.module.recorded(DESTROY, self.proxy)[1])


class Rig:
    """`undo` removes all that it makes."""

    def __init__(self, undo: contextlib.ExitStack, binary: Path, scale: Scale) -> None:
        self._lab, self._undo, self.scale = Lab(), undo, scale
        self._go, self._typed, self._generic = Go(), Polystack(binary), Generic(binary)
        self._stand_in = StandIn(binary)
        self._folder = Path(undo.enter_context(tempfile.TemporaryDirectory()))
        self._metadata = undo.enter_context(LoopbackServer())
        self._proxy = undo.enter_context(FaultProxy(self._lab.auth_url))
        self._account = undo.enter_context(self._lab.project())
        self._mirror = Mirror(self._folder / "mirror")
        for provider in (self._go, self._typed, self._stand_in):
            self._mirror.add(provider.binary, provider.source, provider.version)
        self._stocks: dict[type[Stock], Stock] = {}
        self._models: dict[tuple[Provider, type[Stock]], dict[str, Any]] = {}
        self._plans: dict[tuple[Provider, type[Stock], int, Command], Figures] = {}
        self._clusters: dict[Provider, Cluster] = {}

    def prepare(self, kinds: Iterable[type[Stock]], with_clusters: bool) -> None:
        """Make everything at once, since none of it is timed and the Go provider mostly sleeps."""
        self._stocks = {kind: kind(self._account) for kind in kinds}
        # The lab's Neutron is far slower at concurrent floating IPs than at one after another.
        in_turn = _one_at_a_time()
        for provider in (self._go, self._typed) if with_clusters else ():
            account = self._undo.enter_context(self._lab.project())
            at = self._undo.enter_context(site(account))
            module = self._module(provider, account, provider.nodes(at, self.scale.nodes))
            proxy = self._undo.enter_context(FaultProxy(self._lab.auth_url))
            proxy.inject(in_turn, "^POST .*/floatingips", times=None)
            self._clusters[provider] = Cluster(account, at, module, proxy)
        self._undo.callback(self._remove_all)
        _at_once(self._fill_stocks, *(cluster.apply for cluster in self._clusters.values()))

    def plan(self, kind: type[Stock], count: int, *options: str, form: str = "typed") -> Pair:
        ours = {"typed": self._typed, "generic": self._generic, "swapped": self._stand_in}[form]
        stock, command = self._stocks[kind], (*PLAN, *options)

        def measure(provider: Provider) -> Figures:
            if (key := (provider, kind, count, command)) not in self._plans:
                module = self._module(provider, self._account, [provider.resource(stock, count)])
                module.copy_state(self._models[provider, kind], stock, count)
                self._plans[key] = self._timed(module, command)
            return self._plans[key]

        return Pair(measure(self._go), measure(ours))

    def apply_cluster(self) -> Pair:
        return self._of_clusters(lambda cluster: cluster.applied)

    def plan_cluster(self, latency: float = 0) -> Pair:
        return self._of_clusters(lambda cluster: self._timed(cluster.module, PLAN, latency))

    def plan_swapped_cluster(self) -> Pair:
        """Plan the Go provider's own cluster with both."""
        cluster, provider = self._clusters[self._go], self._stand_in
        hcl = provider.nodes(cluster.site, self.scale.nodes)
        module = self._module(provider, cluster.account, hcl)
        module.write_state(provider.take_over(cluster.module.workspace.raw_state()))
        return Pair(self._timed(cluster.module, PLAN), self._timed(module, PLAN))

    def destroy_cluster(self) -> Pair:
        """This removes the stocks too, so it comes last."""
        self._remove_all()
        return self._of_clusters(lambda cluster: cluster.destroyed)

    def plan_replica(self, count: int) -> Pair:
        """Plan that many copies of our cluster's first node."""
        cluster, provider = self._clusters[self._typed], self._typed
        state = cluster.module.workspace.raw_state()
        state["resources"] = [
            item | {"instances": item["instances"][:1]} for item in state["resources"]
        ]
        unmerged = block("provider", "polystack", merge_requests=False)
        one = self._module(provider, cluster.account, [unmerged, *provider.nodes(cluster.site, 1)])
        one.write_state(state)
        one.recorded((*APPLY, "-refresh-only"), self._proxy)
        replica = Replica(cluster.site, one.workspace.raw_state(), self._proxy.exchanges, count)
        module = self._module(provider, cluster.account, provider.nodes(cluster.site, count))
        module.write_state(replica.state())
        with FaultProxy(self._lab.auth_url) as proxy:
            proxy.inject(replica.fault, times=None)
            seconds, cost = module.recorded(PLAN, proxy)
        return Pair(None, Figures([seconds], cost))

    def _timed(self, module: Module, command: Command, latency: float = 0) -> Figures:
        self._proxy.latency = latency
        seconds, cost = module.recorded(command, self._proxy)
        times = [seconds] if seconds > PATIENCE else []
        while len(times) < self.scale.runs and sum(times) < PATIENCE:
            times.append(module.timed(command, self._proxy.auth_url if latency else None))
        self._proxy.latency = 0
        return Figures(times, cost)

    def _of_clusters(self, measure: Callable[[Cluster], Figures | None]) -> Pair:
        go, ours = (measure(self._clusters[provider]) for provider in (self._go, self._typed))
        assert ours
        return Pair(go, ours)

    def _fill_stocks(self) -> None:
        """Also keep the state that each provider leaves when it creates one such object."""
        for kind, stock in self._stocks.items():
            stock.grow(self.scale.objects)
            for provider in (self._go, self._typed, self._generic):
                with kind(self._account) as sample:
                    sample.prepare(1)
                    module = self._module(provider, self._account, [provider.resource(sample, 1)])
                    module.timed(APPLY)
                    self._models[provider, kind] = module.workspace.raw_state()
            theirs = self._models[self._go, kind]
            self._models[self._stand_in, kind] = self._stand_in.take_over(theirs)

    def _remove_all(self) -> None:
        def remove(stocks: list[Stock]) -> None:
            for stock in stocks:
                stock.remove()

        stocks, self._stocks = list(self._stocks.values()), {}
        _at_once(partial(remove, stocks), *(cluster.destroy for cluster in self._clusters.values()))

    def _module(self, provider: Provider, account: Account, hcl: list[str]) -> Module:
        workspace = Workspace("tofu", self._folder / unique(), self._mirror, self._metadata.host)
        return Module(workspace, provider, account, hcl)


def _one_at_a_time() -> Fault:
    turn = threading.Lock()

    def act(stage: Stage) -> Response:
        with turn:
            return stage.forward()

    return Fault("queued", act)


def _at_once(*jobs: Callable[[], None]) -> None:
    with ThreadPoolExecutor(len(jobs)) as pool:
        for future in [pool.submit(job) for job in jobs]:
            future.result()
