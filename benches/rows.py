"""The pieces of work, in the order in which they run."""

from collections.abc import Callable
from dataclasses import dataclass

from benches.figures import Pair
from benches.rig import Rig, Scale
from benches.stock import Networks, Rules, Stock

LATENCY = 0.1


@dataclass(frozen=True)
class Row:
    name: str
    title: str
    run: Callable[[Rig], Pair]
    stock: type[Stock] | None = None  # without one, it needs the clusters


def rows(scale: Scale) -> list[Row]:
    many, nodes = scale.objects, scale.nodes
    return [
        Row("one", "Plan, 1 network", lambda rig: rig.plan(Networks, 1), Networks),
        Row("networks", f"Plan, {many} networks", lambda rig: rig.plan(Networks, many), Networks),
        Row(
            "unrefreshed",
            f"Plan, {many} networks, -refresh=false",
            lambda rig: rig.plan(Networks, many, "-refresh=false"),
            Networks,
        ),
        Row(
            "generic",
            f"Plan, {many} networks, generic",
            lambda rig: rig.plan(Networks, many, form="generic"),
            Networks,
        ),
        Row("rules", f"Plan, {many} rules", lambda rig: rig.plan(Rules, many), Rules),
        Row(
            "swapped-networks",
            f"Plan, {many} networks, Go's module",
            lambda rig: rig.plan(Networks, many, form="swapped"),
            Networks,
        ),
        Row(
            "swapped-rules",
            f"Plan, {many} rules, Go's module",
            lambda rig: rig.plan(Rules, many, form="swapped"),
            Rules,
        ),
        Row("apply", f"Apply, {nodes} nodes", Rig.apply_cluster),
        Row("cluster", f"Plan, {nodes} nodes", Rig.plan_cluster),
        Row("swapped-cluster", f"Plan, {nodes} nodes, Go's module", Rig.plan_swapped_cluster),
        Row(
            "far",
            f"Plan, {nodes} nodes, {LATENCY * 1000:.0f} ms away",
            lambda rig: rig.plan_cluster(LATENCY),
        ),
        Row("replica", f"Plan, {nodes} recorded nodes", lambda rig: rig.plan_replica(nodes)),
        Row(
            "large", f"Plan, {nodes * 10} recorded nodes", lambda rig: rig.plan_replica(nodes * 10)
        ),
        Row("destroy", f"Destroy, {nodes} nodes", Rig.destroy_cluster),
    ]
