"""What needs no simulator. POLYSTACK_TEST_CCE_DIALECT points it at a real cloud."""

import pytest

from tests.acceptance.cce.cloud import REAL, TYPE, WEB, Cloud, foreign_settings
from tests.harness import Raw, block, unique

pytestmark = [
    pytest.mark.parametrize("dialect", [REAL] if REAL else ["otc", "huawei"]),
    pytest.mark.timeout(7200 if REAL else 900),
]
NAME_LABEL = "cce.cloud.com/cce-nodepool"


@pytest.fixture
def cloud(dialect, cce, tf):
    cloud = Cloud.real(dialect) if REAL else Cloud.simulated(cce)
    cloud.sign_in(tf)
    return cloud


@pytest.fixture
def foreign(cloud):
    """The name of an autoscaled pool of two nodes, which another client made."""
    name = unique("pool")
    try:
        autoscaling = {"enable": True, "minNodeCount": 1, "maxNodeCount": 3}
        cloud.make_pool(name, 2, autoscaling, **foreign_settings())
        yield name
    finally:
        cloud.delete_pool(name)


def test_a_pool_from_creation_to_deletion(cloud, tf):
    name, renamed = unique("pool"), unique("pool")
    machine = {
        "network": cloud.network,
        "max_pods": 64,
        "preinstall_script": "date",
        "data_volumes": [{"volumetype": "SSD", "size": 120}, {}],
    }
    marks = {
        "k8s_tags": {"tier": "web", "example.com/empty": ""},
        "tags": {"team": "a", "cost": "b"},
        "taints": [
            {"key": "a", "value": "1", "effect": "PreferNoSchedule"},
            {"key": "b", "effect": "NoExecute"},
        ],
    }
    scaling = {"autoscaling_enabled": True, "min_node_count": 1, "max_node_count": 3, "priority": 2}
    tf.write(
        cloud.pool(name=name, initial_node_count=1, **machine, **marks, **scaling),
        block("data", TYPE, "web", cluster=cloud.cluster, name=Raw(f"{WEB}.name")),
    )
    assert not tf.apply().warnings
    pool = cloud.pools()[name]
    template = pool["spec"]["nodeTemplate"]
    assert pool["status"]["currentNode"] == 1
    assert (template["az"], template["rootVolume"]["volumetype"]) == ("random", "SAS")
    disks = [(disk["volumetype"], disk["size"]) for disk in template["dataVolumes"]]
    assert disks == [("SSD", 120), ("SAS", 100)]
    assert template["extendParam"]["alpha.cce/preInstall"] == "ZGF0ZQ=="
    assert template["k8sTags"].items() >= marks["k8s_tags"].items()
    assert {taint["key"] for taint in template["taints"]} == {"a", "b"}
    assert {tag["key"]: tag["value"] for tag in template["userTags"]} == marks["tags"]
    state, found = tf.state()[WEB], tf.state()[f"data.{WEB}"]
    assert (state["status"], state["current_node_count"]) == ("Available", 1)
    for shared in ("id", "network_id", "max_node_count", "k8s_tags", "data_volumes", "storage"):
        assert found[shared] == state[shared]

    # The same objects by id, and the same script in base64, are no change.
    respelled = machine | {
        "cluster": cloud.cluster_id,
        "network": state["network_id"],
        "preinstall_script": None,
        "preinstall_script_base64": "ZGF0ZQ==",
    }
    tf.write(cloud.pool(name=name, initial_node_count=1, **respelled, **marks, **scaling))
    tf.assert_empty_plan()

    # The last label, tag and taint go, autoscaling ends, and the pool grows under a new name.
    final = {"name": renamed, "initial_node_count": 2, **machine}
    tf.write(cloud.pool(**final))
    assert tf.apply().actions == {WEB: "update"}
    pool = cloud.pools()[renamed]
    template = pool["spec"]["nodeTemplate"]
    assert (pool["metadata"]["uid"], pool["status"]["currentNode"]) == (state["id"], 2)
    assert not pool["spec"]["autoscaling"].get("enable")
    assert not template.get("taints") and not template.get("userTags")
    assert template["k8sTags"].keys().isdisjoint(marks["k8s_tags"])
    assert template["k8sTags"][NAME_LABEL] == renamed
    tf.assert_empty_plan()

    tf.state_file.unlink()
    tf.import_(WEB, f"{cloud.cluster}/{renamed}")
    tf.assert_empty_plan()

    tf.write(cloud.pool(**final, root_volume_type="SSD"))
    run = tf.apply()
    pool = cloud.pools()[renamed]
    assert pool["spec"]["nodeTemplate"]["rootVolume"]["volumetype"] == "SSD"
    if cloud.dialect == "otc":
        assert run.actions == {WEB: "replace"}
        run.warning("2 running node(s)", "root_volume_type")
    else:
        assert (run.actions, pool["metadata"]["uid"]) == ({WEB: "update"}, state["id"])
    tf.assert_empty_plan()

    tf.destroy()
    assert renamed not in cloud.pools()


def test_the_first_apply_after_an_import_neither_resizes_nor_replaces(cce, cloud, foreign, tf):
    before = cloud.pools()[foreign]
    arguments = {
        "name": foreign,
        "k8s_tags": {"tier": "api"},
        "tags": {"team": "a"},
        "taints": [{"key": "batch", "value": "", "effect": "NoSchedule"}],
        "autoscaling_enabled": True,
        "min_node_count": 1,
        "max_node_count": 3,
    }
    imports = block("import", to=Raw(WEB), id=f"{cloud.cluster}/{foreign}")
    tf.write(imports, cloud.pool(**arguments, initial_node_count=1))
    run = tf.apply()
    assert run.actions == {WEB: "update"}
    run.warning("initial_node_count is recorded, not sent")
    pool = cloud.pools()[foreign]
    template = pool["spec"]["nodeTemplate"]
    assert pool["metadata"]["uid"] == before["metadata"]["uid"]
    assert (pool["status"]["currentNode"], template["k8sTags"]["tier"]) == (2, "api")
    assert template["rootVolume"] == before["spec"]["nodeTemplate"]["rootVolume"]
    if not REAL:
        stored = cce.cluster.pool(foreign)
        assert (stored.nodes, stored.template["k8sTags"]) == (2, {"tier": "api"})
        assert stored.template["rootVolume"] == {"size": 50, "volumetype": "SATA"}
    tf.assert_empty_plan()

    tf.write(cloud.pool(**arguments, initial_node_count=3))
    tf.apply()
    assert cloud.pools()[foreign]["status"]["currentNode"] == 3
    tf.assert_empty_plan()


def test_a_generated_configuration_plans_only_the_import(cce, cloud, foreign, tf):
    before = cloud.pools()[foreign]["spec"]
    tf.write(block("import", to=Raw(WEB), id=f"{cloud.region}/{cloud.cluster}/{foreign}"))
    tf.plan("-generate-config-out=generated.tf")
    assert cloud.other_disk in (tf.dir / "generated.tf").read_text()
    assert tf.apply().actions == {WEB: "import"}
    assert cloud.pools()[foreign]["spec"] == before
    if not REAL:
        assert not cce.calls("PUT")
    tf.assert_empty_plan()


def test_a_name_that_matches_nothing_lists_what_there_is(cloud, tf):
    name = unique("pool")
    tf.write(
        cloud.pool("a", name=f"{name}-a", cluster="polystack-absent"),
        cloud.pool("b", name=f"{name}-b", network="polystack-absent"),
    )
    run = tf.apply(check=False)
    run.error("polystack-absent", cloud.cluster_id)
    run.error("polystack-absent", cloud.network)
    assert not any(pool.startswith(name) for pool in cloud.pools())
