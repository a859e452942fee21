"""A pool has all of its nodes, or the apply fails and the pool before it stays."""

import os
import signal

import pytest

from tests.acceptance.cce.cloud import WEB
from tests.harness.hcl import with_lifecycle
from tests.simulators.cce import Fault, cce_error

NEW = "c7.large.2"
tofu = pytest.mark.cli("tofu")


def assert_only(cce, tf, pool, nodes):
    """The cloud and the state have this one pool, and it is neither tainted nor deposed."""
    assert [other.id for other in cce.cluster.pools.values() if not other.deleting] == [pool.id]
    (instance,) = tf.raw_state()["resources"][0]["instances"]
    assert instance.keys().isdisjoint({"status", "deposed"})
    assert (instance["attributes"]["id"], pool.ready) == (pool.id, nodes)


def test_a_short_replacement_is_taken_back_whatever_the_cause(cce, cloud, tf):
    tf.write(cloud.rolling_pool(initial_node_count=6))
    tf.apply()
    (old,) = cce.cluster.pools.values()

    def fails(*words, **arguments):
        tf.write(cloud.rolling_pool(initial_node_count=6, flavor=NEW, **arguments))
        tf.expect_error("apply", "was deleted again", *words)
        assert_only(cce, tf, old, 6)

    cce.market.stock[NEW] = 1
    fails("only 1 of the 6 nodes", "sold out", "min_ready_nodes")
    cce.market.stock[NEW], cce.market.quota = 99, 8
    fails("only 2 of the 6 nodes", "quota", wait=False, min_ready_nodes=3)
    cce.market.quota, cce.market.duds = 99, 1
    fails("only 5 of the 6 nodes", "timed out", timeouts={"create": "8s"})

    tf.write(cloud.rolling_pool(initial_node_count=6, flavor=NEW))
    assert tf.apply().actions == {WEB: "replace"}
    (new,) = cce.cluster.pools.values()
    assert new.template["flavor"] == NEW
    assert_only(cce, tf, new, 6)
    tf.assert_empty_plan()


@tofu
def test_an_interrupted_or_undeletable_replacement_leaves_the_old_pool_whole(cce, cloud, tf):
    def interrupt():
        os.killpg(running.process.pid, signal.SIGINT)

    def write(**arguments):
        pool = cloud.pool(initial_node_count=2, **arguments)
        tf.write(with_lifecycle(pool, create_before_destroy=True))

    write()
    tf.apply()
    old = cce.cluster.pool("web")
    cce.stick_at = {"phase": "Synchronized", "currentNode": 2, "creatingNode": 2}
    cce.faults.append(Fault("POST", "/nodepools", None, carried_out=True, then=interrupt))
    write(flavor=NEW, name=None, name_prefix="web-")
    running = tf.start("apply")
    assert running.wait().code != 0
    assert_only(cce, tf, old, 2)

    cce.stick_at, cce.market.stock[NEW] = None, 1
    cce.faults.append(Fault("DELETE", "/nodepools/.+", cce_error(400, "CCE.01400001", "not now")))
    tf.expect_error("apply", "only 1 of the 2 nodes", "is in the state, tainted", "not now")
    assert not old.deleting
    cce.market.stock[NEW] = 2
    tf.apply()
    (new,) = cce.cluster.pools.values()
    assert_only(cce, tf, new, 2)


@tofu
def test_a_short_first_pool_stays_tainted_until_it_is_accepted(cce, cloud, tf):
    cce.market.stock[cloud.flavor] = 2
    tf.write(cloud.pool(initial_node_count=3))
    tf.expect_error("apply", "only 2 of the 3 nodes", "untaint")
    assert tf.instances()[WEB]["status"] == "tainted"
    # The flavor is sold out now, which must not stand in the way of a destroy.
    assert tf.plan("-destroy").actions == {WEB: "delete"}
    tf.run("untaint", WEB)
    # The missing node is bought only by a plan that shows it.
    pool = cce.cluster.pool("web")
    assert pool.spec["initialNodeCount"] == 2
    change = tf.plan().change(WEB)
    assert [change[side]["initial_node_count"] for side in ("before", "after")] == [2, 3]
    tf.write(cloud.pool(initial_node_count=2))
    tf.assert_empty_plan()
    assert_only(cce, tf, pool, 2)


@tofu
def test_nodes_that_were_done_without_are_not_bought_by_a_later_edit(cce, cloud, tf):
    for count, nodes in ((6, 2), (8, 4)):
        cce.market.stock[cloud.flavor] = 2
        tf.write(cloud.pool(initial_node_count=count, min_ready_nodes=2))
        tf.apply().warning(f"{nodes} of the {count} nodes", "not bought later")
        cce.market.stock[cloud.flavor] = 99
        tf.write(cloud.pool(initial_node_count=count, min_ready_nodes=2, k8s_tags={"a": "b"}))
        assert tf.apply().actions == {WEB: "update"}
        assert len(cce.market.bought) == nodes


@pytest.mark.parametrize("dialect", ["huawei"])
def test_untainting_a_short_prepaid_replacement_keeps_the_old_pool_until_it_is_full(cce, cloud, tf):
    tf.write(cloud.rolling_pool(initial_node_count=4))
    tf.apply()
    (old,) = cce.cluster.pools.values()
    prepaid = {"charging_mode": "prePaid", "period_unit": "month", "period": 1}
    cce.market.stock[NEW] = 2
    tf.write(cloud.rolling_pool(initial_node_count=4, flavor=NEW, wait=False, **prepaid))
    tf.expect_error("apply", "only 2 of the 4 nodes", "To give it up, unsubscribe", "`untaint`")
    tf.run("untaint", WEB)
    tf.expect_error("apply", "only 2 of the 4 nodes")
    assert (old.deleting, old.ready) == (False, 4)

    cce.market.stock[NEW] = 99
    tf.apply()
    (new,) = (pool for pool in cce.cluster.pools.values() if pool is not old)
    assert_only(cce, tf, new, 4)
    assert len(cce.market.bought) == 8


@tofu
def test_a_short_resize_fails_and_is_planned_again(cce, cloud, tf):
    tf.write(cloud.pool(initial_node_count=2))
    tf.apply()
    pool, cce.market.quota = cce.cluster.pool("web"), 3
    tf.write(cloud.pool(initial_node_count=6))
    tf.expect_error("apply", "only 3 of the 6 nodes")
    # No order is left open that CCE could fill unasked.
    assert pool.spec["initialNodeCount"] == 3
    cce.market.quota = 6
    assert tf.apply().actions == {WEB: "update"}
    assert pool.nodes == 6
