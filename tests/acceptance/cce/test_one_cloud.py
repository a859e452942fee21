"""What only one of the two clouds has or needs."""

import pytest

from tests.acceptance.cce.cloud import TYPE, WEB, made_elsewhere
from tests.harness import Raw, block

pytestmark = pytest.mark.cli("tofu")
on_huawei = pytest.mark.parametrize("dialect", ["huawei"])
on_otc = pytest.mark.parametrize("dialect", ["otc"])

BIG = {"name": "big", "flavor": "c7.2xlarge.2", "autoscaling_enabled": True, "max_node_count": 4}
RESERVED = {
    "name": "reserved",
    "availability_zone": "zone-3",
    "priority": 2,
    "capacity_reservation_id": "cr-1",
    "capacity_reservation_preference": "targeted",
}
SHARED_DISK = {
    "selectors": [{"name": "s", "storage_type": "system"}],
    "groups": [
        {
            "name": "vgpaas",
            "selector_names": ["s"],
            "virtual_spaces": [{"name": "share", "size": "100%"}],
        }
    ],
}
FIXED = {
    "availability_zone": "zone-2",
    "initial_node_count": 1,
    "partition": "center",
    "pod_security_groups": ["sg-pods"],
    "kube_reserved_mem": 500,
    "system_reserved_mem": 400,
    "hostname_type": "cceNodeName",
    "market_type": "spot",
}


def groups_of(pool):
    return {group["metadata"]["name"]: group for group in pool.spec["extensionScaleGroups"]}


@on_huawei
def test_huaweis_arguments_are_sent_imported_changed_and_emptied(cce, cloud, tf):
    subnets = [cce.cluster.add_subnet(name) for name in ("second", "third")]
    changeable = {
        "enterprise_project_id": "ep-1",
        "subnet_list": subnets,
        "security_reinforcement_type": "cybersecurity",
        "initialized_conditions": ["Warm"],
        "spot_price": "0.05",
        "root_volume_type": "GPSSD2",
        "root_volume_iops": 3000,
        "root_volume_throughput": 125,
        "root_volume_dss_pool_id": "dss-1",
        "data_volumes": [{"volumetype": "ESSD2", "iops": 500, "extend_params": {"a": "b"}}],
        "extension_scale_groups": [BIG, RESERVED],
        "label_policy_on_existing_nodes": "ignore",
        "taint_policy_on_existing_nodes": "ignore",
        "tag_policy_on_existing_nodes": "refresh",
    }
    prepaid = {"charging_mode": "prePaid", "period_unit": "month", "period": 3, "auto_renew": True}

    def write(*blocks, **arguments):
        tf.write(cloud.pool(**FIXED, **arguments), cloud.pool("prepaid", **prepaid), *blocks)

    # An output of the whole pool shows any value that a refresh reads otherwise than apply left it.
    write(f'output "all" {{\n value = {WEB}\n sensitive = true\n}}', **changeable)
    assert not tf.apply().warnings
    pool = cce.cluster.pool("web")
    spec, template = pool.spec, pool.template
    assert template["rootVolume"] == {
        **{"size": 40, "volumetype": "GPSSD2", "iops": 3000, "throughput": 125},
        **{"cluster_id": "dss-1", "cluster_type": "dss"},
    }
    assert template["dataVolumes"][0].items() >= {"iops": 500, "extendParam": {"a": "b"}}.items()
    assert template["extendParam"] == {
        **{"kubeReservedMem": 500, "systemReservedMem": 400, "maxPods": 110},
        **{"marketType": "spot", "spotPrice": "0.05", "securityReinforcementType": "cybersecurity"},
    }
    assert (template["partition"], template["hostnameConfig"]) == (
        "center",
        {"type": "cceNodeName"},
    )
    assert (template["serverEnterpriseProjectID"], template["initializedConditions"]) == (
        "ep-1",
        ["Warm"],
    )
    assert template["nodeNicSpec"]["primaryNic"]["subnetList"] == subnets
    assert spec["podSecurityGroups"] == [{"id": "sg-pods"}]
    policies = [spec[f"{what}PolicyOnExistingNodes"] for what in ("label", "taint", "userTags")]
    assert policies == ["ignore", "ignore", "refresh"]
    assert groups_of(pool)["reserved"]["spec"] == {
        "az": "zone-3",
        "autoscaling": {"extensionPriority": 2},
        "capacityReservationSpecification": {"id": "cr-1", "preference": "targeted"},
    }
    bought = cce.cluster.pool("prepaid").template
    order = {"periodType": "month", "periodNum": 3, "isAutoRenew": "true", "isAutoPay": "true"}
    assert bought["billingMode"] == 1 and bought["extendParam"].items() >= order.items()
    tf.assert_empty_plan()

    tf.state_file.unlink()
    write(
        *(block("import", to=Raw(f"{TYPE}.{n}"), id=f"main/{n}") for n in ("web", "prepaid")),
        **changeable,
    )
    tf.apply().warning("pod_security_groups is recorded, not sent")
    assert not cce.calls("PUT")

    # A group keeps its id, and so its nodes, wherever it stands in the list.
    reserved_id = groups_of(pool)["reserved"]["metadata"]["uid"]
    changeable |= {
        "extension_scale_groups": [RESERVED | {"priority": None}],
        "subnet_list": subnets[1:],
        "root_volume_type": "SSD",
        "root_volume_iops": None,
        "root_volume_throughput": None,
        "enterprise_project_id": "ep-2",
        "k8s_tags": {"tier": "web"},
    }
    write(**changeable)
    run = tf.apply()
    assert run.actions == {WEB: "update"}
    run.warning("deletes scale groups", "big")
    run.warning("k8s_tags reaches only new nodes", "label_policy_on_existing_nodes")
    (group,) = groups_of(pool).values()
    assert group["metadata"]["uid"] == reserved_id and "autoscaling" not in group["spec"]
    assert "iops" not in pool.template["rootVolume"]
    assert pool.template["serverEnterpriseProjectID"] == "ep-2"
    assert (tf.state()[WEB]["network_id"], tf.state()[WEB]["network_name"]) == (subnets[1], "third")
    tf.assert_empty_plan()

    # Each emptied value is held to the type that Huawei's SDK gives it.
    write(data_volumes=[], storage=SHARED_DISK)
    assert tf.apply().actions == {WEB: "update"}
    sent = cce.calls("PUT")[-1].json()["spec"]
    assert sent["extensionScaleGroups"] == []
    sent = sent["nodeTemplate"]
    assert sent["dataVolumesUpdate"] == sent["initializedConditions"] == []
    assert sent["nodeNicSpecUpdate"]["primaryNic"]["subnetList"] == []
    assert sent["extendParam"] == {"spotPrice": "", "securityReinforcementType": "null"}
    assert not any("nodeManagementUpdate" in put.json()["spec"] for put in cce.calls("PUT"))
    tf.assert_empty_plan()


@on_huawei
def test_extra_spec_reaches_fields_that_have_no_argument(cce, cloud, tf):
    def write(policy):
        template = {"extendParam": {"containerBaseSize": 30}, "waitPostInstallFinish": False}
        repair = {"repairPolicy": {"enable": True, "policy": policy}} if policy else {}
        tf.write(
            cloud.pool(
                extra_spec={"nodeTemplate": template, **repair},
                tags={"by": str(policy)},
                initial_node_count=1,
            )
        )

    write("restartNode")
    assert not tf.apply().warnings
    pool = cce.cluster.pool("web")
    assert pool.template["extendParam"] == {"containerBaseSize": 30, "maxPods": 110}
    tf.assert_empty_plan()

    pool.spec["repairPolicy"]["policy"] = "by-hand"
    assert tf.apply().actions == {WEB: "update"}
    assert pool.spec["repairPolicy"] == {"enable": True, "policy": "restartNode"}

    write(None)
    tf.apply().warning("tags reaches only new nodes", "tag_policy_on_existing_nodes")
    assert (pool.spec["repairPolicy"], pool.template["extendParam"]["containerBaseSize"]) == (
        {},
        30,
    )
    tf.assert_empty_plan()


@on_huawei
def test_a_pool_with_only_extension_scale_groups_plans_empty(cce, cloud, tf):
    made_elsewhere(cce, "web")
    pool = cce.cluster.pool("web")
    pool.template.update(flavor="", az="")
    pool.spec["extensionScaleGroups"] = [
        {"metadata": {"name": "big", "uid": "1"}, "spec": {"flavor": "c7.large.2", "az": "zone-2"}}
    ]
    tf.write(block("import", to=Raw(WEB), id="main/web"))
    tf.plan("-generate-config-out=generated.tf")
    assert tf.apply().actions == {WEB: "import"}
    (tf.dir / "generated.tf").unlink()
    tf.write(cloud.pool(availability_zone="zone-2"))
    tf.assert_empty_plan()


@on_otc
def test_open_telekom_cloud_refuses_huaweis_arguments_in_the_plan(cce, cloud, tf):
    tf.write(cloud.pool(market_type="spot", data_volumes=[{"dss_pool_id": "dss-1"}]))
    plan = tf.plan(check=False)
    assert "market_type" in plan.error("has no market_type", "Only Huawei Cloud").code
    plan.error("has no data_volumes[0].dss_pool_id")
    assert not cce.requests


@on_otc
def test_a_higher_minimum_never_leaves_the_size_below_it(cce, cloud, tf):
    sized = {"initial_node_count": 2, "autoscaling_enabled": True, "max_node_count": 9}
    tf.write(cloud.pool(min_node_count=1, **sized))
    tf.apply()
    tf.write(cloud.pool(min_node_count=5, **sized))
    tf.apply().warning("resized to min_node_count", "resizes it to 5")
    (update,) = cce.calls("PUT")
    assert update.json()["spec"]["initialNodeCount"] == 5
    tf.assert_empty_plan()
