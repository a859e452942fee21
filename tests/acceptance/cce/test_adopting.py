"""Pools that exist already: `moved`, `terraform query`, and state of earlier releases."""

import json
from pathlib import Path

import pytest

from tests.acceptance.cce.cloud import TYPE, WEB, foreign_settings, made_elsewhere
from tests.harness import Raw, block
from tests.simulators.cce import PROJECT_ID, Pool
from tests.simulators.cce.iam import SUBPROJECT_ID
from tools.mirror import Mirror

FIXTURES = Path(__file__).parents[2] / "fixtures/state"
TAINT = {"key": "batch", "value": "", "effect": "NoSchedule"}
SCALING = {"autoscaling_enabled": True, "max_node_count": 9}


def autoscaled_pool(cce):
    made_elsewhere(cce, "web", count=5, **foreign_settings())
    pool = cce.cluster.pool("web")
    pool.spec["autoscaling"] = {"enable": True, "maxNodeCount": 9}
    return pool


def its_configuration(cloud, **arguments):
    marks = {"k8s_tags": {"tier": "web"}, "tags": {"team": "a"}, "taints": [TAINT]}
    return cloud.pool(**marks | SCALING | arguments)


@pytest.mark.cli("terraform")
def test_query_lists_pools_and_their_identities_import(cce, cloud, tf):
    pool = autoscaled_pool(cce)
    first, cce.cluster = cce.cluster, cce.add_cluster("other")
    made_elsewhere(cce, "batch")
    tf.write(
        block("list", TYPE, "all", provider=Raw("polystack")),
        f'list "{TYPE}" "main" {{\n provider = polystack\n include_resource = true\n'
        + block("config", cluster="main")
        + "}",
        name="pools.tfquery.hcl",
    )
    events = tf.run("query", "-json").events
    found = [event["list_resource_found"] for event in events if "list_resource_found" in event]
    names = sorted((item["address"].split(".")[-1], item["display_name"]) for item in found)
    assert names == [("all", "main/web"), ("all", "other/batch"), ("main", "main/web")]
    (whole,) = (item for item in found if item["address"].endswith(".main"))
    assert whole["resource_object"]["max_pods"] == 64
    assert whole["identity"] == {"cluster_id": first.id, "id": pool.id, "region_name": cce.region}

    tf.write(block("import", to=Raw(WEB), identity=whole["identity"]), its_configuration(cloud))
    assert tf.apply().actions == {WEB: "import"}
    tf.assert_empty_plan()


def go_state(cce, pool):
    """The parts of state that differ between the two Go providers, and some that they share."""
    shared = {
        "id": pool.id,
        "cluster_id": cce.cluster.id,
        "name": "web",
        "key_pair": "key",
        "password": None,
        "taints": [TAINT],
        "root_volume": [{"size": 50, "volumetype": "SATA", "extend_params": {}}],
        "timeouts": None,
    }
    if cce.dialect == "otc":
        own = {
            "initial_node_count": 2,
            "k8s_tags": {"tier": "web"},
            "user_tags": {"team": "a"},
            "scale_enable": True,
            "preinstall": "e927d0677c77241b707442314346326278051dd6",
        }
        return "opentelekomcloud", "opentelekomcloud_cce_node_pool_v3", shared | own
    own = {
        "initial_node_count": 5,
        "region": cce.region,
        "labels": {"tier": "web"},
        "tags": {"team": "a"},
        "scall_enable": True,
        "pod_security_groups": ["sg-pods"],
        "extend_params": [{"max_pods": 64, "preinstall": "ZGF0ZQ=="}],
    }
    return "huaweicloud", "huaweicloud_cce_node_pool", shared | own


@pytest.fixture
def move(tf, binary, tmp_path):
    """Gives `tf` another provider's state, and returns the block that moves it here."""

    def from_state(provider, type_name, attributes):
        # `init` installs every provider that state names. The source's is never asked anything.
        mirror = Mirror(tmp_path / "mirror")
        mirror.add(binary)
        mirror.add(binary, f"{provider}/{provider}")
        tf.env["TF_CLI_CONFIG_FILE"] = str(mirror.config)
        instance = {"schema_version": 0, "attributes": attributes}
        tf.write_state(f"{type_name}.web", instance, f"{provider}/{provider}")
        return block("moved", **{"from": Raw(f"{type_name}.web"), "to": Raw(WEB)})

    return from_state


def test_moved_from_the_clouds_own_provider(cce, cloud, tf, move):
    pool = autoscaled_pool(cce)
    pool.template["taints"].append({"key": "set-by-hand", "effect": "NoExecute"})
    pool.template["rootVolume"]["metadata"] = {"__system__encrypted": "1", "__system__cmkid": "kms"}
    provider, type_name, attributes = go_state(cce, pool)
    same = {"network": "nodes", "preinstall_script": "date", "max_pods": 64}
    same["root_volume_cmk_id"] = "kms"
    if cce.dialect == "huawei":
        same["pod_security_groups"] = ["sg-pods"]
    tf.write(
        move(provider, type_name, attributes),
        its_configuration(cloud, initial_node_count=attributes["initial_node_count"], **same),
    )
    assert tf.apply().actions == {WEB: "move"}
    assert (tf.state()[WEB]["id"], tf.state()[WEB]["current_node_count"]) == (pool.id, 5)
    assert not cce.calls("PUT") + cce.calls("DELETE")
    tf.assert_empty_plan()

    tf.write(its_configuration(cloud, initial_node_count=1, **same))
    tf.apply().warning("initial_node_count is recorded, not sent")
    assert cloud.pools()["web"]["spec"]["initialNodeCount"] == 5


@pytest.mark.parametrize("dialect", ["huawei"])
@pytest.mark.cli("tofu")
def test_a_move_does_not_apply_a_count_that_the_old_provider_ignored(cce, cloud, tf, move):
    made_elsewhere(cce, "web", count=6)
    pool = cce.cluster.pool("web")
    ignored = {"initial_node_count": 6, "ignore_initial_node_count": True}
    attributes = {"id": pool.id, "cluster_id": cce.cluster.id, **ignored}
    moved = move("huaweicloud", "huaweicloud_cce_node_pool", attributes)
    tf.write(moved, cloud.pool(initial_node_count=2))
    tf.apply().warning("initial_node_count is recorded, not sent")
    assert (pool.nodes, cce.calls("PUT")) == (6, [])
    tf.assert_empty_plan()

    tf.write(cloud.pool(initial_node_count=3))
    tf.apply().warning("This apply deletes nodes")
    assert pool.nodes == 3


@pytest.mark.cli("tofu")
def test_a_pool_is_not_taken_for_gone_in_another_project(cce, cloud, tf, move):
    pool = autoscaled_pool(cce)
    tf.write(move(*go_state(cce, pool)), its_configuration(cloud, initial_node_count=2))
    tf.env["OS_PROJECT_NAME"] = other = f"{cce.region}_other"
    tf.expect_error("apply", f"{other} ({SUBPROJECT_ID})", "another project", "state rm")

    tf.env["OS_PROJECT_NAME"] = cce.region
    tf.apply()
    assert tf.state()[WEB]["project_id"] == PROJECT_ID

    tf.env["OS_PROJECT_NAME"] = other
    tf.expect_error("apply", SUBPROJECT_ID, f"last seen in the project {PROJECT_ID}")
    tf.destroy("-refresh=false", check=False).error(f"last seen in the project {PROJECT_ID}")
    assert (tf.state()[WEB]["id"], pool.deleting) == (pool.id, False)
    assert not cce.calls("POST", "/nodepools")

    tf.env["OS_PROJECT_NAME"] = cce.region
    cce.clusters.clear()
    assert tf.plan().actions == {WEB: "create"}


@pytest.mark.parametrize("dialect", ["huawei"])
@pytest.mark.cli("tofu")
def test_state_of_the_last_release_plans_nothing(cce, cloud, tf):
    """It holds a prepaid pool, and a selector that a larger disk has left behind."""
    saved = json.loads((FIXTURES / "cce_node_pool.0.1.0.json").read_text())
    state = saved["instance"]["attributes"]
    cce.cluster.id, cce.cluster.subnets[0]["id"] = state["cluster_id"], state["network_id"]
    pool = Pool("huawei", "web", saved["spec"], state["id"], nodes=2)
    cce.cluster.pools[pool.id] = pool
    tf.write_state(WEB, saved["instance"])
    tf.write(cloud.pool(**saved["arguments"]))
    tf.assert_empty_plan("-refresh=false")
    tf.assert_empty_plan()

    tf.write(cloud.pool(**saved["arguments"] | {"data_volumes": [{"size": 300}]}))
    assert tf.apply().actions == {WEB: "update"}
    assert pool.template["storage"]["storageSelectors"][0]["matchLabels"]["size"] == "300"


@pytest.mark.parametrize("dialect", ["otc"])
@pytest.mark.cli("terraform")
def test_state_of_schema_version_0_still_opens(cce, cloud, tf):
    instance = json.loads((FIXTURES / "cce_node_pool.v0.json").read_text())
    attributes = instance["attributes"]
    cce.cluster.id, cce.cluster.subnets[0]["id"] = (
        attributes["cluster_id"],
        attributes["network_id"],
    )
    pool = autoscaled_pool(cce)
    pool.id = attributes["id"]
    cce.cluster.pools = {pool.id: pool}
    # The CLI's own marks, which the fixture lacks and only a refresh would add.
    marks = [[{"type": "get_attr", "value": name}] for name in ("password", "password_wo")]
    tf.write_state(WEB, {"schema_version": 0, "sensitive_attributes": marks, **instance})
    tf.write(its_configuration(cloud, initial_node_count=2, preinstall_script="date"))
    tf.assert_empty_plan("-refresh=false")
    # What that release had no argument for is no change either.
    pool.template["extendParam"]["dockerBaseSize"] = 20
    pool.template["dataVolumes"][0]["hw:passthrough"] = True
    tf.assert_empty_plan()
    assert cce.calls("GET", f"{PROJECT_ID}/clusters/{cce.cluster.id}/nodepools")
    # Its private state still says that the script was configured.
    tf.write(its_configuration(cloud, initial_node_count=2))
    assert tf.plan().change(WEB)["after"]["preinstall_script"] == ""
