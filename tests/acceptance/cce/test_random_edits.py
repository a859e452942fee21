"""Seeded edits, faults and shortages. Whatever they are, an apply costs neither nodes nor money."""

import os
import random
from collections import Counter
from dataclasses import dataclass, field

import pytest

from tests.acceptance.cce.cloud import TYPE
from tests.harness import Response
from tests.harness.hcl import with_lifecycle
from tests.simulators.cce import Fault, cce_error

SEED = os.environ.get("POLYSTACK_SEED", "1")
FLAVORS = ["s3.large.2", "s3.xlarge.4", "c7.large.2"]
PREPAID = {"charging_mode": "prePaid", "period_unit": "month", "period": 1}
EDITS = {
    "flavor": FLAVORS,
    "availability_zone": ["zone-1", "zone-2"],
    "initial_node_count": range(1, 7),
    "ssh_key": ["key", "deploy"],
    "data_volumes": [[{"size": 100}], [{"size": 200, "volumetype": "SSD"}]],
    "preinstall_script": ["date", "uptime"],
    "k8s_tags": [{"tier": "a"}, {"tier": "b"}],
    "min_ready_nodes": [None, None, 2],
}
MISTAKES = [
    {"flavor": "s3.lrage.2"},
    {"flavor": "c7.xlarge.2", "network": "ndoes"},
    {"flavor": "c7.xlarge.2", "ssh_key": "kye"},
    {"flavor": "c7.xlarge.2", "root_volume_type": "SDD"},
]


@dataclass
class Subject:
    """A pool in a cluster of its own, so that one apply tries many."""

    label: str
    cluster: object
    arguments: dict
    before: dict = field(default_factory=dict)
    """The ready nodes of each pool before the apply."""

    @property
    def address(self):
        return f"{TYPE}.{self.label}"

    def pools(self):
        return {pool.id: pool for pool in self.cluster.pools.values() if not pool.deleting}


def spoil(cce, draw):
    """Shortages, and requests that fail before or after the cloud has acted."""
    in_use = sum(pool.nodes for cluster in cce.clusters for pool in cluster.pools.values())
    cce.market.quota = in_use + draw.choice([999, 999, 3])
    cce.market.stock |= {flavor: draw.choice([999, 999, 1, 3]) for flavor in FLAVORS}
    cce.faults = []
    for method in draw.choices(["POST", "PUT", "DELETE", "GET"], k=3):
        faults = [
            Fault(
                method, "/nodepools.*", draw.choice([None, Response(502, b"")]), carried_out=True
            ),
            Fault(method, "/nodepools.*", cce_error(429, "CCE.01429002", "locked")),
            Fault(method, "/nodepools.*", cce_error(403, "CCE.01403003", "busy")),
        ]
        cce.faults.append(draw.choice(faults[:2] if method == "GET" else faults))


def edit(subject, draw):
    names = draw.sample(sorted(EDITS), 2) + ["flavor"] * (draw.random() < 0.4)
    subject.arguments |= {name: draw.choice(EDITS[name]) for name in names}
    pools = subject.pools().values()
    if subject.arguments["autoscaling_enabled"] and len(pools) == 1 and draw.random() < 0.3:
        (pool,) = pools
        if not pool.obstacle:
            pool.autoscale(pool.nodes + 2)


def judge(subject, run, change, bought, creates_first):
    """Returns what became of the pool."""
    failed = any(error.address == subject.address for error in run.errors)
    pools, actions = subject.pools(), change["actions"]
    after, before = change["after"], change["before"] or {}
    count = after["initial_node_count"]
    is_new = "create" in actions
    is_resized = count != before.get("initial_node_count")
    had = max(subject.before.values(), default=0)

    shown = count if is_new else max(count - had, 0) * is_resized
    assert len(bought) <= shown and set(bought) <= {after["flavor"]}, "bought what was not planned"
    if failed:
        if creates_first or not is_new:
            kept = had if is_new else min(had, count)
            assert pools.keys() >= subject.before.keys(), "the old pool has gone"
            assert all(pools[old].ready >= kept for old in subject.before), "the old pool shrank"
            assert not subject.before or len(pools) == 1, "the short pool was left"
        return f"failed {'create' if is_new else 'update'}"
    (pool,) = pools.values()
    least = min(count, after["min_ready_nodes"] or count) if is_new or is_resized else had
    assert pool.ready >= least, "too few nodes"
    assert is_resized or count >= had or not is_new, "the pool shrank unasked"
    return "+".join(sorted(actions))


def play(cce, cloud, tf, creates_first, rounds, seed):
    draw, outcomes = random.Random(f"{seed} {cce.dialect} {creates_first}"), Counter()
    subjects = []
    for number in range(8):
        label = f"pool{number}"
        arguments = {"cluster": label, "initial_node_count": 3, "max_node_count": 50}
        arguments |= {"autoscaling_enabled": number % 2 == 1}
        arguments |= PREPAID if cce.dialect == "huawei" and number == 0 else {}
        arguments |= {"name": None, "name_prefix": "web-"} if number < 6 else {}
        subjects.append(Subject(label, cce.add_cluster(label), arguments))
        subjects[-1].cluster.unique_names = number != 7

    def write(mistakes):
        blocks = (cloud.pool(s.label, **s.arguments | mistakes.get(s.label, {})) for s in subjects)
        tf.write(*(with_lifecycle(pool, create_before_destroy=creates_first) for pool in blocks))

    write({})
    tf.apply()
    for _ in range(rounds):
        for subject in subjects:
            edit(subject, draw)
            subject.before = {pool.id: pool.ready for pool in subject.pools().values()}
        spoil(cce, draw)
        careless = draw.choice([subject for subject in subjects if subject.before])
        write({careless.label: draw.choice(MISTAKES)})
        forced = [f"-replace={subject.address}" for subject in draw.sample(subjects, 1)]
        cce.market.bought.clear()

        # A pool whose plan is refused sits the round out.
        refused = {error.address for error in tf.plan(*forced, check=False).errors}
        assert careless.address in refused, "a mistake passed the plan"
        outcomes["refused"] += len(refused) - 1
        playing = [subject for subject in subjects if subject.address not in refused]
        if not playing:
            continue
        forced = [flag for flag in forced if flag.partition("=")[2] not in refused]
        plan = tf.plan(*forced, *(f"-target={subject.address}" for subject in playing))
        known = {subject.label: set(subject.cluster.pools) for subject in subjects}
        cce.requests.clear()
        run = tf.apply(plan.file, check=False)
        assert (run.code == 0) == (not run.errors)
        for subject in playing:
            ids = known[subject.label] | {
                request.path.rpartition("/")[2]
                for request in cce.requests
                if subject.cluster.id in request.path
            }
            ids |= subject.cluster.pools.keys()
            bought = [flavor for pool_id, flavor in cce.market.bought if pool_id in ids]
            outcomes[judge(subject, run, plan.change(subject.address), bought, creates_first)] += 1
        in_state = {
            i["attributes"]["id"] for r in tf.raw_state()["resources"] for i in r["instances"]
        }
        assert in_state == {pool for subject in subjects for pool in subject.pools()}
    return outcomes


@pytest.mark.cli("tofu")
@pytest.mark.parametrize(("dialect", "creates_first"), [("otc", True), ("huawei", False)])
def test_a_few_rounds(cce, cloud, tf, creates_first):
    outcomes = play(cce, cloud, tf, creates_first, 4, "1")
    assert {"create+delete", "failed create", "refused"} <= set(+outcomes), outcomes


@pytest.mark.slow
@pytest.mark.parametrize("dialect", ["otc", "huawei"])
@pytest.mark.parametrize("creates_first", [True, False])
def test_many_rounds(cce, cloud, tf, cli, creates_first):
    outcomes = play(cce, cloud, tf, creates_first, 12, f"{SEED} {cli}")
    assert {"create+delete", "update", "failed create"} <= set(outcomes), outcomes
