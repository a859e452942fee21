"""What was measured, and the file that keeps it between runs."""

import json
import statistics
from dataclasses import asdict, dataclass

from tools.bootstrap import CACHE

FILE = CACHE / "bench.json"


@dataclass(frozen=True)
class Cost:
    """Of one run through the recording proxy."""

    requests: int
    objects: int  # in Neutron's replies
    peak_mib: float
    provider_cpu: float
    cli_cpu: float


@dataclass(frozen=True)
class Figures:
    times: list[float]
    cost: Cost | None = None

    @property
    def seconds(self) -> float:
        return statistics.median(self.times)


@dataclass(frozen=True)
class Pair:
    go: Figures
    ours: Figures

    @property
    def speed_up(self) -> float:
        return self.go.seconds / self.ours.seconds


Results = dict[str, Pair]


def save(results: Results) -> None:
    FILE.write_text(json.dumps({name: asdict(pair) for name, pair in results.items()}, indent=1))


def load() -> Results:
    saved = json.loads(FILE.read_text()) if FILE.exists() else {}
    return {
        name: Pair(
            **{
                side: Figures(figures["times"], figures["cost"] and Cost(**figures["cost"]))
                for side, figures in pair.items()
            }
        )
        for name, pair in saved.items()
    }
