"""`polystack_cce_kubeconfig`, judged by a real kube-apiserver."""

import pytest
import yaml

from tests.harness import block
from tests.harness.kubernetes import identity_by

TYPE = "polystack_cce_kubeconfig"
HAND_OVER = f"""
resource "terraform_data" "consumer" {{
  provisioner "local-exec" {{
    command     = "printenv CONFIG > ../kubeconfig"
    environment = {{ CONFIG = ephemeral.{TYPE}.main.raw }}
  }}
}}
"""


@pytest.mark.cli("tofu")
def test_the_cluster_accepts_it_and_nothing_stores_it(cce, cloud, tf, kubernetes, tmp_path):
    # This public address comes with no authority, so it is passed over.
    cce.cluster.kubeconfig = kubernetes.cluster_certificate(external=f"https://{cce.host}")
    tf.write(block("ephemeral", TYPE, "main", cluster="main", duration_days=2), HAND_OVER)
    tf.capture_log()
    tf.apply().warning("has the private address", cce.host, "custom SANs")
    raw = (tf.dir.parent / "kubeconfig").read_text()
    assert identity_by(raw, tmp_path)[1] == "system:masters"
    assert {request.json()["duration"] for request in cce.calls("POST", "/clustercert")} == {2}
    key = yaml.safe_load(raw)["users"][0]["user"]["client-key-data"]
    written = tf.state_file.read_text() + tf.log
    assert key not in written and "PRIVATE KEY" not in written

    tf.write(
        block("ephemeral", TYPE, "main", cluster="main", public=True),
        block("ephemeral", TYPE, "absent", cluster="mian"),
        HAND_OVER,
    )
    plan = tf.plan(check=False)
    assert "elastic IP" not in plan.error("has no public address", "custom SANs").text
    plan.error('"mian"', cce.cluster.id)
