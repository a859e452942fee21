"""examples/gke-to-cce, applied as it stands."""

import shutil

from tests.simulators.cce import CceSimulator
from tests.simulators.gke.sample import CLUSTER
from tools.catalog.model import ROOT

pytest_plugins = ["tests.simulators.gke.fixtures"]


def test_the_twin_follows_the_gke_pool(tf, gke):
    source = gke.container.clusters[CLUSTER][0]
    (tf.dir / "versions.tf").unlink()
    shutil.copytree(ROOT / "examples/gke-to-cce", tf.dir, dirs_exist_ok=True)
    with CceSimulator("huawei") as cce:
        tf.provider(endpoints=cce.endpoints)
        tf.env |= cce.environment | gke.env
        tf.env |= {
            "GCP_ACCESS_TOKEN": gke.identity.access_token("reader@example.com"),
            "TF_VAR_gke_cluster": CLUSTER,
            "TF_VAR_pool": "workers",
            "TF_VAR_cce_cluster": "main",
            "TF_VAR_flavor": "s3.xlarge.4",
            "TF_VAR_ssh_key": "deploy",
        }

        def size():
            spec = cce.cluster.pool("workers").spec
            limits = (
                spec["autoscaling"][key] for key in ("enable", "minNodeCount", "maxNodeCount")
            )
            return spec["initialNodeCount"], *limits

        tf.apply()
        template = cce.cluster.pool("workers").spec["nodeTemplate"]
        assert size() == (2, True, 2, 6)  # GKE's counts are for each of two zones
        assert template["k8sTags"] == {"teamName": "search"}
        assert {(t["key"], t.get("value", ""), t["effect"]) for t in template["taints"]} == {
            ("nvidia.com/gpu", "present", "NoSchedule"),
            ("batch", "", "PreferNoSchedule"),
        }
        tf.assert_empty_plan()

        source["autoscaling"] = {"enabled": True, "totalMaxNodeCount": 9}
        del source["config"]["taints"]
        assert tf.apply().actions == {"polystack_cce_node_pool.twin": "update"}
        assert size() == (2, True, 0, 9)
        assert cce.cluster.pool("workers").spec["nodeTemplate"]["taints"] == []
        tf.assert_empty_plan()

        tf.destroy()
        assert cce.cluster.pools == {}
