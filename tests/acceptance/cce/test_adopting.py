"""Pools that exist already: `moved`, `terraform query`, and state of earlier releases."""

import json
from pathlib import Path

import pytest

from tests.acceptance.cce.cloud import TYPE, WEB, foreign_settings, made_elsewhere
from tests.harness import Raw, block
from tests.simulators.cce import PROJECT_ID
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
        "extend_params": [{"max_pods": 64, "preinstall": "ZGF0ZQ=="}],
    }
    return "huaweicloud", "huaweicloud_cce_node_pool", shared | own


def test_moved_from_the_clouds_own_provider(cce, cloud, tf, binary, tmp_path):
    pool = autoscaled_pool(cce)
    pool.template["taints"].append({"key": "set-by-hand", "effect": "NoExecute"})
    provider, type_name, attributes = go_state(cce, pool)
    # `init` installs every provider that state names. The source's is never asked about the pool.
    mirror = Mirror(tmp_path / "mirror")
    mirror.add(binary)
    mirror.add(binary, f"{provider}/{provider}")
    tf.env["TF_CLI_CONFIG_FILE"] = str(mirror.config)
    instance = {"schema_version": 0, "attributes": attributes}
    tf.write_state(f"{type_name}.web", instance, f"{provider}/{provider}")
    same = {"network": "nodes", "preinstall_script": "date", "max_pods": 64}
    tf.write(
        block("moved", **{"from": Raw(f"{type_name}.web"), "to": Raw(WEB)}),
        its_configuration(cloud, initial_node_count=attributes["initial_node_count"], **same),
    )
    assert tf.apply().actions == {WEB: "move"}
    assert (tf.state()[WEB]["id"], tf.state()[WEB]["current_node_count"]) == (pool.id, 5)
    assert not cce.calls("PUT") + cce.calls("DELETE")
    tf.assert_empty_plan()

    tf.write(its_configuration(cloud, initial_node_count=1, **same))
    tf.apply().warning("initial_node_count is recorded, not sent")
    assert cloud.pools()["web"]["spec"]["initialNodeCount"] == 5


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
    tf.write_state(WEB, {"schema_version": 0, **instance})
    tf.write(its_configuration(cloud, initial_node_count=2, preinstall_script="date"))
    tf.assert_empty_plan()
    assert cce.calls("GET", f"{PROJECT_ID}/clusters/{cce.cluster.id}/nodepools")
    # Its private state still says that the script was configured.
    tf.write(its_configuration(cloud, initial_node_count=2))
    tf.plan().warning("cannot change preinstall_script")
