"""Does one piece of work with both providers, in a project of its own."""

import contextlib
import tempfile
from collections.abc import Callable
from pathlib import Path
from typing import Any

from benches.figures import Figures, Pair
from benches.handshake import handshake_times
from benches.module import APPLY, PLAN, Module
from benches.providers import Go, Polystack, Provider
from benches.stock import Stock
from tests.harness import LoopbackServer, Workspace, unique
from tests.harness.lab import Lab
from tests.harness.proxy import FaultProxy
from tools.mirror import Mirror

# A run longer than this many seconds is not repeated, and one shorter than that more often.
LONG, SHORT = 30, 4
HANDSHAKES = 51


class Rig:
    """`undo` removes all that it makes. Counts above 20 are divided by `shrink`."""

    def __init__(self, undo: contextlib.ExitStack, binary: Path, shrink: int) -> None:
        lab = Lab()
        self._undo, self._shrink = undo, shrink
        self._go, self._ours = Go(), Polystack(binary)
        self._folder = Path(undo.enter_context(tempfile.TemporaryDirectory()))
        self._metadata = undo.enter_context(LoopbackServer())
        self._proxy = undo.enter_context(FaultProxy(lab.auth_url))
        self._account = undo.enter_context(lab.project())
        self._mirror = Mirror(self._folder / "mirror")
        for provider in (self._go, self._ours):
            self._mirror.add(provider.binary, provider.source, provider.version)
        self._stocks: dict[type[Stock], Stock] = {}
        self._models: dict[tuple[Provider, type[Stock]], dict[str, Any]] = {}

    def start(self) -> Pair:
        return self._both(lambda provider: Figures(handshake_times(provider.binary, HANDSHAKES)))

    def plan(self, kind: type[Stock], count: int, among: int = 0, latency: float = 0) -> Pair:
        """The stock only grows, so ask for the smaller counts first."""
        if kind not in self._stocks:
            self._stocks[kind] = self._undo.enter_context(kind(self._account))
        stock, count = self._stocks[kind], self._sized(count)
        stock.grow(max(count, self._sized(among)))

        def measure(provider: Provider) -> Figures:
            module = self._module(provider, stock, count)
            module.copy_state(self._model(provider, kind))
            self._proxy.latency = latency
            seconds, cost = module.recorded(PLAN, self._proxy)
            if seconds > LONG:
                return Figures([seconds], cost)
            auth_url = self._proxy.auth_url if latency else None
            runs = 7 if seconds < SHORT else 3
            return Figures([module.timed(PLAN, auth_url) for _ in range(runs)], cost)

        return self._both(measure)

    def create(self, kind: type[Stock], count: int) -> Pair:
        count = self._sized(count)

        def measure(provider: Provider) -> Figures:
            with kind(self._account) as stock:
                stock.prepare(count)
                module = self._module(provider, stock, count)
                self._proxy.latency = 0
                seconds, cost = module.recorded(APPLY, self._proxy)
                if (made := len(stock.existing())) != count:
                    raise RuntimeError(f"{provider.label} made {made} objects, not {count}")
            return Figures([seconds], cost)

        return self._both(measure)

    def _both(self, measure: Callable[[Provider], Figures]) -> Pair:
        return Pair(measure(self._go), measure(self._ours))

    def _sized(self, count: int) -> int:
        return max(count // self._shrink, min(count, 20))

    def _module(self, provider: Provider, stock: Stock, count: int) -> Module:
        workspace = Workspace("tofu", self._folder / unique(), self._mirror, self._metadata.host)
        return Module(workspace, provider, stock, count)

    def _model(self, provider: Provider, kind: type[Stock]) -> dict[str, Any]:
        """Return the state that the provider leaves when it creates one object."""
        if (provider, kind) not in self._models:
            with kind(self._account) as stock:
                stock.prepare(1)
                module = self._module(provider, stock, 1)
                module.timed(APPLY)
                self._models[provider, kind] = module.workspace.raw_state()
        return self._models[provider, kind]
