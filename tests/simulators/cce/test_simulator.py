"""Holds the simulator to Huawei's SDK, and shows that it is strict."""

import json

import pytest
import requests
from huaweicloudsdkcce import v3
from huaweicloudsdkcore.exceptions.exceptions import ClientRequestException

from tests.simulators.cce import (
    ACCESS_KEY,
    PROJECT_ID,
    SECRET_KEY,
    TEMPORARY,
    CceSimulator,
    sdk,
    shapes,
)


def pool_body(**template):
    template = {
        "flavor": "s2.large.2",
        "az": "random",
        "os": "EulerOS 2.9",
        "login": {"sshKey": "key"},
        "rootVolume": {"size": 40, "volumetype": "SAS"},
        "dataVolumes": [{"size": 100, "volumetype": "SAS"}],
        **template,
    }
    spec = {"initialNodeCount": 2, "nodeTemplate": template}
    return {"kind": "NodePool", "apiVersion": "v3", "metadata": {"name": "web"}, "spec": spec}


@pytest.fixture
def cce():
    with CceSimulator("huawei") as simulator:
        yield simulator


@pytest.mark.parametrize(
    "keys", [(ACCESS_KEY, SECRET_KEY), TEMPORARY], ids=["lasting", "temporary"]
)
def test_the_sdk_takes_a_pool_through_its_life(cce, keys):
    cce.every_phase = True
    client = sdk.client(cce.url, PROJECT_ID, *keys)
    (cluster,) = client.list_clusters(v3.ListClustersRequest(detail="a b/ü")).items
    body = sdk.model(pool_body(k8sTags={"a": "b"}), "NodePool")
    created = client.create_node_pool(v3.CreateNodePoolRequest(cluster.metadata.uid, body))
    ids = (cluster.metadata.uid, created.metadata.uid)

    def show():
        return client.show_node_pool(v3.ShowNodePoolRequest(*ids))

    def update(**spec):
        body = sdk.model({"metadata": {"name": "web"}, "spec": spec}, "NodePoolUpdate")
        client.update_node_pool(v3.UpdateNodePoolRequest(*ids, body))
        return show().spec

    assert [show().status.phase for _ in range(4)] == ["", "Synchronizing", "Synchronized", ""]
    document = json.loads(show().raw_content)
    assert sdk.round_trip(document, "NodePool") == document

    kept = update(ignoreInitialNodeCount=True)
    assert (kept.initial_node_count, kept.node_template.k8s_tags["a"]) == (2, "b")
    emptied = update(nodeTemplate={"k8sTags": {}})
    assert emptied.initial_node_count == 0
    assert emptied.node_template.k8s_tags == {"cce.cloud.com/cce-nodepool": "web"}

    client.delete_node_pool(v3.DeleteNodePoolRequest(*ids))
    assert show().status.phase == "Deleting"
    with pytest.raises(ClientRequestException, match="status_code:404"):
        show()


@pytest.mark.parametrize("keys", [(ACCESS_KEY, "wrong"), TEMPORARY[:2], ("NOBODY", SECRET_KEY)])
def test_a_bad_signature_is_refused(cce, keys):
    with pytest.raises(ClientRequestException, match="status_code:401"):
        sdk.client(cce.url, PROJECT_ID, *keys).list_clusters(v3.ListClustersRequest())


@pytest.mark.parametrize(
    ("template", "message"),
    [
        ({"nodeNicSpec": {"primaryNic": {"subnet_id": "x"}}}, "unknown field"),
        ({"rootVolume": {"size": "40", "volumetype": "SAS"}}, "must be int"),
        ({"taints": None}, "must be list"),
        ({"publicIP": {"eip": {}}}, "unknown field"),
        ({"login": {"userPassword": {"password": "Abcd1234"}}}, "not salted"),
    ],
)
def test_a_bad_body_is_refused(cce, template, message):
    url = f"{cce.url}/api/v3/projects/{PROJECT_ID}/clusters/{cce.cluster.id}/nodepools"
    body = pool_body(**template)
    assert requests.post(url, json=body, headers={"X-Auth-Token": "stale"}).status_code == 401
    refusal = requests.post(url, json=body, headers={"X-Auth-Token": cce.iam.issue_token()})
    assert (refusal.status_code, cce.cluster.pools) == (400, {})
    assert message in refusal.json()["message"]


def sample(shape):
    if isinstance(shape, dict):
        return {key: sample(inner) for key, inner in shape.items()}
    return [sample(shape[0])] if isinstance(shape, list) else shape(1)


@pytest.mark.parametrize(
    ("shape", "kind"),
    [
        (shapes.CREATE, "NodePool"),
        (shapes.UPDATE, "NodePoolUpdate"),
        (shapes.CERTIFICATE, "ClusterCertDuration"),
    ],
)
def test_every_field_that_huawei_accepts_here_is_in_the_sdk(shape, kind):
    sdk.assert_has_every_field(sample(shape["huawei"]), kind)
