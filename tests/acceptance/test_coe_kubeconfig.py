"""Kubeconfigs of a Magnum cluster, judged by a real kube-apiserver that trusts its authority."""

import base64
import zipfile

import pytest

from tests.harness import block, eventually, faults, unique
from tests.harness.kubernetes import Kubernetes, Signer, identity_by

TYPE = "polystack_coe_kubeconfig"
STORED = f"{TYPE}.stored"
HAND_OVER = f"""
resource "terraform_data" "consumer" {{
  provisioner "local-exec" {{
    command     = "printenv CONFIG > ../ephemeral.kubeconfig"
    environment = {{ CONFIG = ephemeral.{TYPE}.once.raw }}
  }}
}}
"""


@pytest.fixture
def magnum(lab):
    return lab.member.sdk.container_infrastructure_management


def wait_for(magnum, cluster, status):
    eventually(lambda: magnum.get_cluster(cluster.id).status == status)


@pytest.fixture
def cluster(magnum):
    template = magnum.create_cluster_template(
        name=unique(), coe="kubernetes", image_id="lab-ubuntu", flavor_id="1", master_flavor_id="1"
    )
    made = magnum.create_cluster(name=unique("k8s"), cluster_template_id=template.id)
    eventually(lambda: magnum.get(f"/clusters/{made.id}").status_code == 200)
    wait_for(magnum, made, "CREATE_COMPLETE")
    yield magnum.get_cluster(made.id)
    magnum.delete_cluster(made.id)
    eventually(lambda: magnum.get(f"/clusters/{made.id}").status_code == 404)
    magnum.delete_cluster_template(template)


@pytest.fixture
def api_server(magnum, cluster, tmp_path):
    def sign(request):
        body = {"cluster_uuid": cluster.id, "csr": request}
        return magnum.post("/certificates", json=body).json()["pem"]

    authority = magnum.get(f"/certificates/{cluster.id}").json()["pem"]
    server = Kubernetes(tmp_path, Signer(authority.encode(), sign))
    try:
        server.start()
        yield server
    finally:
        server.stop()


@pytest.mark.slow
@pytest.mark.cli("tofu")
def test_the_cluster_accepts_both_and_only_the_stored_one_is_kept(
    tf, lab, proxy, magnum, cluster, api_server, tmp_path
):
    def point_to_the_api_server(body):
        body["api_address"] = api_server.url

    proxy.inject(faults.rewrite(point_to_the_api_server), "^GET /v1/clusters/", times=100)
    tf.provider(**lab.member.via(proxy.auth_url).settings)
    ephemeral = block("ephemeral", TYPE, "once", cluster=cluster.id)
    tf.write(ephemeral, HAND_OVER)
    tf.capture_log()
    plan = tf.plan()
    tf.apply(plan.file)
    raw = (tf.dir.parent / "ephemeral.kubeconfig").read_text()
    assert identity_by(raw, tmp_path) == ("admin", "system:masters")
    with zipfile.ZipFile(plan.file) as archive:
        kept = "".join(archive.read(name).decode("latin-1") for name in archive.namelist())
    sent = "".join(str(exchange.request.body) for exchange in proxy.exchanges)
    for trace in ("PRIVATE KEY", "client-key-data"):
        assert trace not in kept + tf.state_file.read_text() + tf.log + sent

    tf.write(block("resource", TYPE, "stored", cluster=cluster.name))
    tf.apply()
    first = tf.state()[STORED]
    assert (first["id"], first["host"]) == (cluster.id, api_server.url)
    assert identity_by(first["raw"], tmp_path) == ("admin", "system:masters")
    assert base64.b64encode(first["client_key"].encode()).decode() in first["raw"]

    proxy.calm()  # the cluster's address changes
    assert tf.apply().actions == {}
    moved = tf.state()[STORED]
    assert moved["host"] == cluster.api_address and cluster.api_address in moved["raw"]
    assert moved["client_key"] == first["client_key"]

    magnum.patch(f"/certificates/{cluster.id}", microversion="1.5")  # a new authority
    eventually(lambda: not magnum.get_cluster(cluster.id).status.endswith("_IN_PROGRESS"))
    run = tf.apply()
    assert run.actions == {STORED: "update"}
    run.warning("new certificate authority")
    renewed = tf.state()[STORED]
    assert renewed["cluster_ca_certificate"] != first["cluster_ca_certificate"]
    assert renewed["client_key"] != first["client_key"]
    tf.assert_empty_plan()

    tf.write(block("resource", TYPE, "stored", cluster="no-such-cluster"))
    tf.expect_error("apply", "no-such-cluster")
    assert tf.state()[STORED] == renewed
