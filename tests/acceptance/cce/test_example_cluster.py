"""examples/cce-cluster, applied as it stands."""

import shutil

import pytest

from tests.harness import at
from tests.simulators.cce import PROJECT_ID, sdk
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
