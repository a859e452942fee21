"""examples/cce-cluster, applied as it stands."""

import shutil

import pytest

from tests.harness import at
from tests.simulators.cce import PROJECT_ID, Fault, cce_error, sdk
from tools.mirror import ROOT


@pytest.mark.cli("tofu")
@pytest.mark.parametrize("dialect", ["huawei"])
def test_a_cluster_and_its_autoscaler_through_the_generic_resource(cce, tf):
    (tf.dir / "versions.tf").unlink()
    shutil.copytree(ROOT / "examples/cce-cluster", tf.dir, dirs_exist_ok=True)
    # A loopback address has no `cce.` host beside it, so here the catalog has to list the service.
    cce.iam.lists_cce = True
    tf.env |= cce.environment | {
        "TF_VAR_vpc_id": cce.cluster.vpc,
        "TF_VAR_subnet_id": cce.cluster.subnets[0]["id"],
        "TF_VAR_ssh_key": "deploy",
        "TF_VAR_autoscaler_version": "1.30.19",
    }
    tf.apply()
    cluster, (addon,) = cce.clusters[1], cce.addons.instances.values()
    assert (cluster.name, cluster.phase, len(cluster.pools)) == ("example", "Available", 1)
    wanted = {"cluster_id": cluster.id, "tenant_id": PROJECT_ID, "scaleDownEnabled": True}
    assert addon["spec"]["values"]["custom"].items() >= wanted.items()
    tf.assert_empty_plan()

    tf.env |= {"TF_VAR_scale_down": "false", "TF_VAR_description": "changed"}
    assert tf.apply().actions == {at("cluster"): "update", at("autoscaler"): "update"}
    assert addon["spec"]["values"]["custom"]["scaleDownEnabled"] is False
    assert cluster.settings["description"] == "changed"
    tf.assert_empty_plan()

    # A larger cluster and other nodes, while the cluster is busy with something else.
    busy = Fault("POST", "/resize", cce_error(403, "CCE.01403003", "cluster is busy"), times=3)
    cce.faults.append(busy)
    tf.env |= {"TF_VAR_cluster_flavor": "cce.s1.medium", "TF_VAR_flavor": "c7.2xlarge.2"}
    workers = "polystack_cce_node_pool.workers"
    assert tf.apply().actions == {at("cluster"): "update", workers: "replace"}
    assert (cluster.settings["flavor"], cluster.phase) == ("cce.s1.medium", "Available")
    assert busy.times == 0
    sdk.assert_has_every_field(cce.calls("POST", "/resize")[-1].json(), "ResizeClusterRequestBody")
    tf.assert_empty_plan()

    tf.destroy()
    assert (cce.clusters, cce.addons.instances) == ([cce.cluster], {})
    for method, path, model in (
        ("POST", "/clusters", "Cluster"),
        ("PUT", "/clusters/[^/]+", "ClusterInformation"),
        ("POST", "/addons", "InstanceRequest"),
        ("PUT", "/addons/.+", "InstanceRequest"),
    ):
        (request,) = cce.calls(method, path)
        sdk.assert_has_every_field(request.json(), model)
