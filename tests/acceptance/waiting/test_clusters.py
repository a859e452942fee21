"""Magnum, with a driver that behaves as the Cluster API drivers do."""

import json

import pytest

from tests.harness import Raw, eventually, typed

pytestmark = [pytest.mark.cli("tofu"), pytest.mark.slow]

GROUP = "polystack_coe_node_group"
TEMPLATE = typed(
    "this",
    "coe_cluster_template",
    name="template",
    coe="kubernetes",
    image_id="lab-ubuntu",
    flavor_id="m1.small",
    master_flavor_id="m1.small",
    master_lb_enabled=True,
    external_network_id="public",
)


def cluster(**more):
    template = Raw("polystack_coe_cluster_template.this.id")
    return typed("this", "coe_cluster", name="cluster", cluster_template_id=template, **more)


def group(name, **more):
    owner = Raw("polystack_coe_cluster.this.id")
    return typed(name, "coe_node_group", cluster_id=owner, name=name, **more)


def live(tf, project, name):
    cluster_id = tf.state()["polystack_coe_cluster.this"]["id"]
    magnum = project.sdk.container_infrastructure_management
    return magnum.get(f"/clusters/{cluster_id}/nodegroups/{name}", microversion="1.10").json()


def test_a_node_group_through_limits_a_quota_and_a_failure(tf, project, recorded, back_ends):
    def write(count, least, most, **more):
        limits = {"min_node_count": least, "max_node_count": most}
        pool = group("pool", flavor_name="m1.medium", node_count=count, **limits, **more)
        tf.write(TEMPLATE, cluster(), pool)
        recorded.clear()

    def size():
        now = live(tf, project, "pool")
        return now["node_count"], now["min_node_count"], now["max_node_count"], now["status"]

    write(1, 1, 2)
    tf.apply()
    assert live(tf, project, "pool")["flavor_id"] == "m1.medium"
    write(3, 3, 6)
    tf.apply()
    assert size() == (3, 3, 6, "UPDATE_COMPLETE")
    assert len(tf.state()[f"{GROUP}.pool"]["node_addresses"]) == 3

    back_ends.node_quota(project.project_id, 4)
    write(6, 3, 6, timeouts={"update": "15s"})
    tf.expect_error("apply", "timed out", "UPDATE_IN_PROGRESS")
    write(1, 1, 2, timeouts={"update": "2m"})
    tf.apply()
    assert size() == (1, 1, 2, "UPDATE_COMPLETE")

    back_ends.fail(project.project_id, "magnum.resize_cluster")
    write(2, 1, 2)
    tf.expect_error("apply", "UPDATE_FAILED", "told to fail")
    # The old failure shows until the conductor gets to the next resize.
    queued = back_ends.hold(project.project_id, "magnum.cluster_resize")
    recorded.clear()
    running = tf.start("apply")
    eventually(lambda: recorded.writes)
    recorded.clear()
    eventually(lambda: len(recorded.seen("GET .*/nodegroups/")) >= 2)
    queued.end()
    assert running.wait().code == 0
    assert size() == (2, 1, 2, "UPDATE_COMPLETE")
    tf.assert_empty_plan()

    back_ends.slow(project.project_id, "magnum.remove_record", seconds=15)
    recorded.clear()
    tf.destroy()
    assert [it.answer.status for it in recorded.seen("DELETE .*/clustertemplates/")] == [204]


def test_time_in_our_own_queue_does_not_count(tf, project, recorded, back_ends):
    tf.write(TEMPLATE, cluster())
    tf.apply()
    # One group fits its timeout three times over, and five in a row cannot.
    back_ends.slow(project.project_id, "magnum.nodes", seconds=12)
    names = "abcde"
    groups = [group(name, node_count=1, timeouts={"create": "45s"}) for name in names]
    tf.write(TEMPLATE, cluster(), *groups)
    tf.apply()
    assert {live(tf, project, name)["status"] for name in names} == {"CREATE_COMPLETE"}


def test_twenty_nodes_on_a_slow_cloud(tf, project, recorded, back_ends):
    back_ends.slow(project.project_id)

    def apply(workers, **counts):
        groups = [group(name, flavor_name="m1.small", node_count=n) for name, n in counts.items()]
        tf.write(TEMPLATE, cluster(master_count=3, node_count=workers), *groups)
        assert tf.apply().warnings == []
        tf.assert_empty_plan()
        wanted = counts | {"default-worker": workers}
        assert {name: len(live(tf, project, name)["node_addresses"]) for name in wanted} == wanted

    apply(5, web=6, batch=6)
    apply(2, web=9, spare=6)
    tf.destroy()
    assert [*project.sdk.container_infrastructure_management.clusters()] == []


def test_a_group_follows_its_clusters_upgrade_and_loses_the_chosen_nodes(tf, project, recorded):
    def write(template, count, **more):
        owner = cluster().replace("template.this", f"template.{template}")
        followed = Raw("polystack_coe_cluster.this.cluster_template_id")
        pool = group("pool", node_count=count, cluster_template_id=followed, **more)
        tf.write(TEMPLATE, TEMPLATE.replace('"this"', '"next"'), owner, pool)
        recorded.clear()

    def sent(action):
        return [json.loads(it.request.body) for it in recorded.seen(f"^POST .*/actions/{action}")]

    write("this", 2)
    tf.apply()
    assert sent("upgrade") == []
    pool = tf.state()[f"{GROUP}.pool"]["id"]

    write("next", 3, nodes_to_remove=["one"])
    upgraded = tf.apply()
    upgraded.warning("upgrades the cluster")
    upgraded.warning("node group is upgraded")
    template = tf.state()["polystack_coe_cluster_template.next"]["id"]
    upgrades = [(it["cluster_template"], it.get("nodegroup")) for it in sent("upgrade")]
    assert upgrades == [(template, None), (template, pool)]
    assert sent("resize") == [{"node_count": 3, "nodegroup": pool}]

    write("next", 2, nodes_to_remove=["two"])
    tf.apply()
    assert sent("resize") == [{"node_count": 2, "nodegroup": pool, "nodes_to_remove": ["two"]}]
    assert live(tf, project, "pool")["node_count"] == 2
    tf.assert_empty_plan()
