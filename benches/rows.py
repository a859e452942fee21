"""The pieces of work, in the order in which they run, and their targets."""

from collections.abc import Callable
from dataclasses import dataclass

from benches.figures import Cost, Pair, Results
from benches.rig import Rig
from benches.stock import Networks, Rules


@dataclass(frozen=True)
class Target:
    text: str
    is_met: Callable[[Pair, Results], bool]


@dataclass(frozen=True)
class Row:
    name: str
    title: str
    run: Callable[[Rig], Pair]
    targets: tuple[Target, ...] = ()
    needs: tuple[str, ...] = ()  # the rows that a target compares it with


def faster(factor: float) -> Target:
    return Target(f"{factor:g}x faster", lambda pair, _: pair.speed_up >= factor)


def at_most(limit: int, unit: str, amount: Callable[[Cost], float]) -> Target:
    def is_met(pair: Pair, _: Results) -> bool:
        return pair.ours.cost is not None and amount(pair.ours.cost) <= limit

    return Target(f"≤ {limit} {unit}", is_met)


def requests(limit: int) -> Target:
    return at_most(limit, "requests", lambda cost: cost.requests)


def memory(limit: int) -> Target:
    return at_most(limit, "MiB", lambda cost: cost.peak_mib)


SCALES = Target(
    "≤ 11x the time of 200",
    lambda pair, results: pair.ours.seconds <= 11 * results["rules"].ours.seconds,
)

ROWS = (
    Row(
        "start",
        "Start to handshake",
        Rig.start,
        (Target("≤ 10 ms", lambda pair, _: pair.ours.seconds <= 0.010),),
    ),
    Row("one", "Plan, 1 network", lambda rig: rig.plan(Networks, 1), (requests(2),)),
    Row(
        "networks",
        "Plan, 200 networks",
        lambda rig: rig.plan(Networks, 200),
        (faster(6), requests(15), memory(20)),
    ),
    Row(
        "latency",
        "Plan, 200 networks, 50 ms away",
        lambda rig: rig.plan(Networks, 200, latency=0.05),
    ),
    Row(
        "create",
        "Create 200 rules",
        lambda rig: rig.create(Rules, 200),
        (faster(5), requests(60), memory(20)),
    ),
    Row(
        "rules",
        "Plan, 200 rules",
        lambda rig: rig.plan(Rules, 200),
        (faster(2.2), requests(15), memory(20)),
    ),
    Row(
        "large",
        "Plan, 2,000 rules",
        lambda rig: rig.plan(Rules, 2000),
        (SCALES, memory(60)),
        needs=("rules",),
    ),
    Row(
        "among",
        "Plan, 20 rules among 5,000",
        lambda rig: rig.plan(Rules, 20, among=5000),
        (at_most(20, "objects read", lambda cost: cost.objects),),
    ),
)


def measured(results: Results) -> list[tuple[Row, Pair]]:
    return [(row, results[row.name]) for row in ROWS if row.name in results]
