"""The examples of whole jobs, applied as they stand."""

import json
import secrets
import shutil

import pytest

from tests.harness import eventually, unique
from tools.catalog.model import ROOT

pytestmark = pytest.mark.cli("tofu")


def apply_example(tf, name, account, /, **variables):
    for file in (ROOT / "examples" / name).glob("*.tf"):
        shutil.copy(file, tf.dir)
    tf.write(json.dumps(variables), name="terraform.tfvars.json")
    tf.env |= account.env
    assert tf.apply().warnings == []
    tf.assert_empty_plan()
    return {address.split(".", 1)[1]: item for address, item in tf.state().items()}


@pytest.mark.slow
def test_web_tier_queues_its_writes_under_the_load_balancer(tf, lab, proxy):
    domain, sdk = f"{unique('web')}.example", lab.admin.sdk
    settings = {"domain": domain, "subnet": "private-subnet", "image": "lab-ubuntu", "servers": 3}
    state = apply_example(tf, "web-tier", lab.admin.via(proxy.auth_url), **settings)

    balancer = sdk.load_balancer.get_load_balancer(state["balancer"]["id"])
    assert balancer.provisioning_status == "ACTIVE"
    assert sdk.dns.get_recordset(state["www"]["id"], state["zone"]["id"]).records == [
        balancer.vip_address
    ]
    servers = [sdk.compute.get_server(state[f"server[{n}]"]["id"]) for n in range(3)]
    assert {(m.name, m.address) for m in sdk.load_balancer.members(state["pool"]["id"])} == {
        (server.name, server.addresses["private"][0]["addr"]) for server in servers
    }

    # Three members and the monitor leave at once, and Octavia refuses a write while it is busy.
    tf.destroy()
    writes = [item for item in proxy.writes if item.service == "octavia"]
    assert [item.request.method for item in writes].count("DELETE") == 7
    assert 409 not in [item.answer.status for item in writes]


@pytest.mark.slow
def test_magnum_cluster(tf, lab):
    name = unique("apps")
    settings = {"name": name, "image": "lab-ubuntu", "keypair": "lab-key"}
    state = apply_example(tf, "magnum-cluster", lab.member, **settings)
    magnum = lab.member.sdk.container_infrastructure_management
    cluster = magnum.get_cluster(state["cluster"]["id"])
    assert (cluster.name, cluster.node_count) == (name, 3)

    # What an autoscaler does to the second group is no drift, neither for it nor for the cluster.
    resize = {"nodegroup": "batch", "node_count": 4}
    version = {"OpenStack-API-Version": "container-infra 1.10"}
    magnum.post(f"/clusters/{cluster.id}/actions/resize", json=resize, headers=version)
    eventually(lambda: magnum.get_cluster(cluster.id).node_count == 6)
    tf.assert_empty_plan()


@pytest.mark.slow
def test_bare_metal_node(tf, lab):
    name, password = unique("node"), unique("password")
    macs = ["FA:" + secrets.token_bytes(5).hex(":").upper() for _ in range(2)]
    bmc = {"driver": "fake-hardware", "bmc_url": "https://bmc.invalid", "bmc_password": password}
    state = apply_example(tf, "bare-metal-node", lab.admin, name=name, mac_addresses=macs, **bmc)
    ironic = lab.admin.sdk.baremetal
    node = ironic.get_node(name)
    assert node.provision_state == "manageable"
    assert set(node.driver_info) == {"redfish_address", "redfish_username", "redfish_password"}
    assert password not in json.dumps(state["node"] | {"sensitive_driver_info": None})
    ports = ironic.ports(node=node.id, details=True)
    assert {p.address.upper(): p.is_pxe_enabled for p in ports} == {macs[0]: True, macs[1]: False}
