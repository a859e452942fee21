"""Replacing a pool: nothing is lost in silence, and no pool goes for one that would be refused."""

import pytest

from tests.acceptance.cce.cloud import TYPE, WEB, made_elsewhere
from tests.harness import Raw, block
from tests.harness.hcl import with_lifecycle
from tests.simulators.cce import Fault

pytestmark = pytest.mark.cli("tofu")
ENCRYPTION = {"__system__encrypted": "1", "__system__cmkid": "kms-0"}


def test_the_warning_names_what_the_new_pool_would_lack(cce, cloud, tf):
    root = {"size": 40, "volumetype": "SAS", "metadata": ENCRYPTION}
    made_elsewhere(cce, "web", count=1, rootVolume=root, extendParam={"dockerBaseSize": 20})
    cce.cluster.pool("web").spec["inventedNextYear"] = {"level": 3}
    imported = block("import", to=Raw(WEB), id="main/web")
    tf.write(imported, cloud.pool(os="Ubuntu 22.04", root_volume_cmk_id="", initial_node_count=1))
    plan = tf.plan()
    assert plan.actions == {WEB: "replace"}
    lost = ("docker_base_size = 20", "inventedNextYear.level")
    plan.warning("would not have all of its settings", *lost, "data_volumes[0].size = 200")

    kept = {"root_volume_cmk_id": "kms-0", "docker_base_size": 20, "initial_node_count": 1}
    tf.write(imported, cloud.pool(os="Ubuntu 22.04", **kept))
    assert "root_volume_cmk_id" not in tf.apply().warning("all of its settings").text
    assert cce.cluster.pool("web").template["rootVolume"] == root

    # A pool that was made from this configuration has nothing to lose.
    tf.write(cloud.pool(**kept))
    assert [warning.summary for warning in tf.plan().warnings] == [
        "Replacing node pool web deletes its 1 running node(s)"
    ]


@pytest.mark.parametrize("dialect", ["huawei"])
def test_a_replacement_that_would_be_refused_stops_at_the_plan(cce, cloud, tf):
    tuned = {"size": 40, "volumetype": "GPSSD2", "iops": 3000, "throughput": 125}
    made_elsewhere(cce, "tuned", rootVolume=tuned)
    made_elsewhere(cce, "metal")
    metal = cce.cluster.pool("metal")
    metal.spec["type"], metal.template["flavor"] = "ElasticBMS", "c6.22xlarge.2.physical"
    imports = [block("import", to=Raw(f"{TYPE}.{n}"), id=f"main/{n}") for n in ("tuned", "metal")]
    disk = {"root_volume_type": "GPSSD2"}
    same_metal = cloud.pool("metal", flavor=metal.template["flavor"])
    tf.write(*imports, cloud.pool("tuned", **disk), same_metal)
    tf.apply()
    tf.apply(f"-replace={TYPE}.tuned", check=False).error("GPSSD2 needs root_volume_iops")

    other_metal = {"flavor": "c6.26xlarge.2.physical"}
    tf.write(cloud.pool("tuned", flavor="c7.large.2", **disk), cloud.pool("metal", **other_metal))
    run = tf.apply(check=False)
    run.error("would refuse the new pool", "needs root_volume_throughput")
    run.error("would refuse the new pool", "bare metal", "ElasticBMS")
    assert not cce.calls("DELETE")

    disk |= {"root_volume_iops": 3000, "root_volume_throughput": 125}
    other_metal |= {"type": "ElasticBMS", "root_volume_hw_passthrough": True}
    tf.write(
        cloud.pool("tuned", flavor="c7.large.2", **disk),
        cloud.pool("metal", data_volumes=[{"hw_passthrough": True}], **other_metal),
    )
    assert set(tf.apply().actions.values()) == {"replace"}
    assert cce.cluster.pool("tuned").template["rootVolume"] == tuned
    assert cce.cluster.pool("metal").spec["type"] == "ElasticBMS"
    tf.assert_empty_plan()


def test_create_before_destroy_with_a_prefix_or_the_same_name(cce, cloud, tf):
    def write(flavor, prefix="batch-"):
        pools = (
            cloud.pool(flavor=flavor),
            cloud.pool("batch", flavor=flavor, name=None, name_prefix=prefix),
        )
        tf.write(*(with_lifecycle(pool, create_before_destroy=True) for pool in pools))

    write("s3.large.2")
    tf.apply()
    first = tf.state()
    assert len(first[f"{TYPE}.batch"]["name"].removeprefix("batch-")) == 8

    # Where the cloud wants unique names, only the prefix helps.
    write("c7.large.2")
    tf.expect_error("apply", "CCE.01409001", "already has a node pool called web")
    assert tf.state()[WEB]["id"] == first[WEB]["id"]
    assert tf.state()[f"{TYPE}.batch"]["flavor"] == "c7.large.2"

    # Elsewhere the old pool is not mistaken for the new one, even if the answer is lost.
    cce.cluster.unique_names = False
    cce.faults.append(Fault("POST", "/nodepools", None, carried_out=True))
    write("c7.large.2", prefix="jobs-")
    run = tf.apply()
    assert run.actions[f"{TYPE}.batch"] == "update"
    run.warning("Another pool has the same name", first[WEB]["id"])
    assert {state["id"] for state in tf.state().values()} == cce.cluster.pools.keys()
    assert first[WEB]["id"] not in cce.cluster.pools
    assert tf.state()[f"{TYPE}.batch"]["name"].startswith("jobs-")
    tf.assert_empty_plan()


def test_ignore_changes_keeps_a_value_out_of_updates_and_replacements(cce, cloud, tf):
    systems = {1: "HCE OS 2.0", 2: "Ubuntu 22.04"}

    def write(generation, **arguments):
        cce.market.key_pairs.add(f"key-{generation}")
        ignored = {"os": systems[generation], "initial_node_count": generation}
        ignored |= {"tags": {"run": str(generation)}, "ssh_key": f"key-{generation}"}
        pool = cloud.pool(**ignored, **arguments)
        tf.write(with_lifecycle(pool, ignore_changes=list(map(Raw, ignored))))

    write(1)
    tf.apply()
    pool = cce.cluster.pool("web")
    write(2)
    tf.assert_empty_plan()
    write(2, k8s_tags={"tier": "web"})
    assert tf.apply().actions == {WEB: "update"}
    template = pool.template
    assert (template["k8sTags"], template["os"], pool.nodes) == ({"tier": "web"}, systems[1], 1)
    assert template["userTags"] == [{"key": "run", "value": "1"}]
    assert template["login"] == {"sshKey": "key-1"}
    tf.assert_empty_plan()
