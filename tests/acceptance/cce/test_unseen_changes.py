"""What the CLI does not tell: a renamed taint, growth since the plan, a killed apply."""

import os
import signal

import pytest

from tests.acceptance.cce.cloud import TYPE, WEB
from tests.harness import Raw, block
from tests.harness.hcl import with_lifecycle
from tests.simulators.cce import Fault

NEW = "c7.large.2"
SCALING = {"autoscaling_enabled": True, "max_node_count": 20}
tofu = pytest.mark.cli("tofu")


def test_a_tainted_pool_is_known_under_a_new_prefix(cce, cloud, tf):
    protected = {"root_volume_cmk_id": "kms", **SCALING}
    kept = cloud.pool("kept", initial_node_count=3)
    tf.write(cloud.rolling_pool(initial_node_count=2, **protected), kept, cloud.pool("gone"))
    tf.apply()
    old = cce.cluster.pools[tf.state()[WEB]["id"]]
    old.autoscale(8)
    cce.cluster.pool("gone").autoscale(5)

    # Pools that stay or go are not taken for tainted ones.
    web = cloud.rolling_pool(initial_node_count=2, **protected)
    tf.write(web, kept, cloud.pool("added"))
    assert tf.plan().actions == {f"{TYPE}.added": "create", f"{TYPE}.gone": "delete"}

    tf.run("taint", WEB)
    tf.write(cloud.rolling_pool(name_prefix="new-", initial_node_count=2, **SCALING), kept)
    run = tf.plan(check=False)
    run.error("has 8 nodes now", "would start with 2", old.name)
    run.error("lose its disk encryption", old.name)
    tf.write(cloud.rolling_pool(name_prefix="new-", initial_node_count=8, **protected), kept)
    assert tf.apply().actions[WEB] == "replace"
    assert sorted(pool.nodes for pool in cce.cluster.pools.values()) == [3, 8]


def test_a_pool_that_grew_after_the_plan_is_not_replaced_by_a_smaller_one(cce, cloud, tf):
    def write(count, **arguments):
        arguments |= {"initial_node_count": count, **SCALING}
        tf.write(cloud.rolling_pool(**arguments), cloud.pool("plain", **arguments))

    write(2)
    tf.apply()
    old = list(cce.cluster.pools.values())
    write(2, flavor=NEW)
    plan = tf.plan()
    for pool in old:
        pool.autoscale(9)
    run = tf.apply(plan.file, check=False)
    run.error("grown from 2 to 9", "Both pools run", "initial_node_count = 9")
    run.error("plain has grown from 2 to 9", "Nothing was changed")
    assert not cce.calls("DELETE")

    write(9, flavor=NEW)
    tf.apply()
    assert [(p.template["flavor"], p.nodes) for p in cce.cluster.pools.values()] == [(NEW, 9)] * 2


@tofu
def test_the_warnings_give_the_sizes_and_only_advice_that_is_not_followed_yet(cce, cloud, tf):
    arguments = {"drain_timeout": "1m", "min_node_count": 5, **SCALING}
    tf.write(cloud.rolling_pool(initial_node_count=2, **arguments))
    tf.apply()
    (pool,) = cce.cluster.pools.values()
    pool.autoscale(8)
    tf.write(cloud.rolling_pool(initial_node_count=3, flavor=NEW, **arguments))
    plan = tf.plan()
    plan.warning("shrinks the pool", "has 8 nodes now", "starts with 3")
    said = plan.warning("deletes its 8 running", "although min_node_count is 5").text
    assert "name_prefix" not in said and "drain_timeout" not in said


@tofu
def test_the_pool_of_a_killed_apply_is_named(cce, cloud, tf):
    def kill():
        os.killpg(running.process.pid, signal.SIGKILL)

    tf.write(cloud.rolling_pool(initial_node_count=2))
    tf.apply()
    (old,) = cce.cluster.pools.values()
    tf.write(cloud.rolling_pool(initial_node_count=2, flavor=NEW))
    assert not [said for said in tf.plan().warnings if "same prefix" in said.text]
    cce.faults.append(Fault("POST", "/nodepools", None, carried_out=True, then=kill))
    running = tf.start("apply")
    running.wait()
    (left,) = (pool for pool in cce.cluster.pools.values() if pool is not old)
    plan = tf.plan()
    for run in (plan, tf.apply(plan.file)):
        assert old.id not in run.warning("same prefix", f"{cce.cluster.id}/{left.id}").text


@tofu
def test_a_moved_block_gives_a_pool_another_key_and_buys_nothing(cce, cloud, tf):
    def pool(key):
        keyed = {"for_each": Raw(f'toset(["{key}"])'), "name": None, "name_prefix": "web-"}
        return with_lifecycle(cloud.pool(initial_node_count=4, **keyed), create_before_destroy=True)

    tf.write(pool("a"))
    tf.apply()
    tf.write(pool("b"), block("moved", **{"from": Raw(f'{WEB}["a"]'), "to": Raw(f'{WEB}["b"]')}))
    tf.apply()
    assert (list(tf.state()), len(cce.market.bought)) == ([f'{WEB}["b"]'], 4)
