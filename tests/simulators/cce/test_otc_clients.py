"""Holds the simulator to Open Telekom Cloud's own clients.

otcextensions uses an access key for object storage only, and a token for CCE. The signatures are
therefore those that the Go client, gophertelekomcloud, was recorded to make.
"""

import json
from datetime import timedelta

import openstack.connection
import pytest
from openstack import exceptions
from otcextensions import sdk
from otcextensions.sdk.cce.v3._base import Resource

from tests.harness import Request
from tests.simulators.cce import PASSWORD, USER, CceSimulator, signing
from tests.simulators.cce.iam import AGENCY, DOMAIN, OPERATOR, OPERATOR_DOMAIN
from tests.simulators.cce.test_simulator import pool_body
from tests.simulators.cce.wire import RefusedError
from tools.mirror import ROOT

SIGNATURES = json.loads((ROOT / "src/clouds/session/tests/signatures.json").read_text())["vectors"]


@pytest.fixture
def cce():
    with CceSimulator("otc") as simulator:
        yield simulator


def connect(cce, auth_type):
    project = {"project_name": cce.region, "project_domain_name": DOMAIN["name"]}
    own = {"user_domain_name": OPERATOR_DOMAIN["name"], "domain_name": OPERATOR_DOMAIN["name"]}
    agency = {"target_agency_name": AGENCY, "target_domain_name": DOMAIN["name"]}
    auth = {
        "v3password": {"username": USER, "password": PASSWORD, "user_domain_name": DOMAIN["name"]}
        | project,
        "v3token": {"token": cce.iam.issue_token()} | project,
        "agency": OPERATOR | own | agency | {"target_project_name": cce.region},
    }[auth_type]
    connection = openstack.connection.Connection(
        auth_type=auth_type, auth={"auth_url": f"{cce.url}/v3", **auth}, region_name=cce.region
    )
    sdk.register_single_service(connection, "cce")
    return connection.cce


@pytest.mark.parametrize("auth_type", ["v3password", "v3token", "agency"])
def test_otcextensions_takes_a_pool_through_its_life(cce, auth_type, monkeypatch):
    # otcextensions still reads this attribute, which the pinned openstacksdk has dropped.
    monkeypatch.setattr(Resource, "has_body", True, raising=False)
    client = connect(cce, auth_type)
    (cluster,) = client.clusters()
    body = pool_body(k8sTags={"a": "b"}, count=1)
    created = client.create_node_pool(cluster, metadata=body["metadata"], spec=body["spec"])
    assert [pool.name for pool in client.node_pools(cluster)] == ["web"]

    pool = client.get_node_pool(cluster, created.id)
    template = pool.spec.node_template_spec
    assert (pool.status.status, pool.status.current_node) == ("", 2)
    assert (template.k8s_tags["a"], template.extend_params.max_pods) == ("b", 110)
    assert template.node_nic_spec.primary_nic.network_id == cce.cluster.subnets[0]["id"]

    client.delete_node_pool(cluster, created.id)
    assert client.get_node_pool(cluster, created.id).status.status == "Deleting"
    with pytest.raises(exceptions.NotFoundException):
        client.get_node_pool(cluster, created.id)


@pytest.mark.parametrize(
    "vector", [v for v in SIGNATURES if v.get("dialect") == "otc"], ids=lambda v: v["name"]
)
def test_the_go_clients_signatures_are_accepted(vector, monkeypatch):
    monkeypatch.setattr(signing, "CLOCK_SKEW", timedelta.max)
    headers = {name.lower(): value for name, value in vector["headers"].items()}
    headers["authorization"] = vector["authorization"]
    request = Request(vector["method"], vector["request_target"], headers, vector["body"].encode())
    signing.verify(request, signing.parse(request), vector["secret_key"])
    with pytest.raises(RefusedError):
        signing.verify(request, signing.parse(request), "another-secret")
