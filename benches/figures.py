"""What was measured."""

import statistics
from dataclasses import dataclass


@dataclass(frozen=True)
class Cost:
    """Of one run through the recording proxy."""

    requests: int
    peak_mib: float
    provider_cpu: float
    cli_cpu: float
    state_kib: float


@dataclass(frozen=True)
class Figures:
    times: list[float]  # none for work whose time is not compared
    cost: Cost

    @property
    def seconds(self) -> float:
        return statistics.median(self.times)


@dataclass(frozen=True)
class Pair:
    go: Figures | None
    ours: Figures

    @property
    def speed_up(self) -> float | None:
        return self.go.seconds / self.ours.seconds if self.go and self.go.times else None


Results = dict[str, Pair]
