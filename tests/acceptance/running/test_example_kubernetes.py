"""`examples/kubernetes`, through the life of a cluster, as a member of an empty project."""

import base64
import json
import shutil

import pytest
import yaml

from tests.harness import unique
from tools.catalog.model import ROOT

pytestmark = pytest.mark.cli("tofu")

PUBLIC_KEY = "ssh-ed25519 " + base64.b64encode(b"\0\0\0\x0bssh-ed25519\0\0\0 " + b"k" * 32).decode()


@pytest.mark.slow
def test_each_step_touches_only_its_own_node(tf, lab, project, proxy, images):
    for file in (ROOT / "examples/kubernetes").glob("*.tf"):
        shutil.copy(file, tf.dir)
    tf.env |= project.via(proxy.auth_url).env
    sdk, domain = project.sdk, f"{unique('k8s')}.example"
    control_planes, workers = {"cp-1": {"volume_size": 1}}, {"worker-1": {}}
    variables = {"name": "k8s", "domain": domain, "image": "lab-ubuntu"}
    variables |= {"ssh_public_key": PUBLIC_KEY, "admin_cidr": "192.0.2.0/24"}
    variables |= {"control_planes": control_planes, "workers": workers}

    def apply():
        tf.write(json.dumps(variables), name="terraform.tfvars.json")
        proxy.clear()
        return tf.apply()

    def writes():
        return [(it.request.path.split("/")[-2], *it.request.json()) for it in proxy.writes]

    def id_of(address):
        return tf.state()[f"polystack_{address}"]["id"]

    assert apply().warnings == []
    tf.assert_empty_plan()
    group = sdk.network.get_security_group(id_of("network_security_group.nodes"))
    assert len(group.security_group_rules) == 9
    assert all(it["protocol"] or it["remote_group_id"] for it in group.security_group_rules)
    [balancer] = sdk.load_balancer.load_balancers()
    record = sdk.dns.find_recordset(id_of("dns_zone.cluster"), f"api.{domain}.")
    [address] = sdk.network.ips(port_id=balancer.vip_port_id)
    assert record.records == [address.floating_ip_address]
    master = lab.admin.sdk.compute.get_server(id_of('compute_server.control_plane["cp-1"]'))
    assert [it.id for it in master.attached_volumes] == [id_of('block_storage_volume.root["cp-1"]')]
    cloud_conf = yaml.safe_load(base64.b64decode(master.user_data))["write_files"][-1]["content"]
    settings = dict(line.split(" = ") for line in cloud_conf.splitlines()[1:])
    credential = {key: settings[f"application-credential-{key}"] for key in ("id", "secret")}
    identity = {"methods": ["application_credential"], "application_credential": credential}
    token = sdk.identity.post("/auth/tokens", json={"auth": {"identity": identity}}).json()["token"]
    assert token["project"]["id"] == project.project_id

    control_planes["cp-2"], workers["worker-2"] = {"volume_size": 1}, {}
    added = [
        'block_storage_volume.root["cp-2"]',
        'compute_server.control_plane["cp-2"]',
        'compute_server.worker["worker-2"]',
        'load_balancer_member.api["cp-2"]',
        'network_port.node["cp-2"]',
        'network_port.node["worker-2"]',
    ]
    assert apply().actions == {f"polystack_{address}": "create" for address in added}
    addresses = tf.outputs()["nodes"]
    members = sdk.load_balancer.members(id_of("load_balancer_pool.api"))
    assert {it.name: it.address for it in members} == {it: addresses[it] for it in control_planes}

    control_planes["cp-1"]["flavor"] = "m1.medium"
    assert apply().actions == {'polystack_compute_server.control_plane["cp-1"]': "update"}
    assert writes() == [(master.id, "resize"), (master.id, "confirmResize")]
    assert sdk.compute.get_server(master.id).flavor.original_name == "m1.medium"

    worker_id = id_of('compute_server.worker["worker-1"]')
    workers["worker-1"]["image"] = "lab-coreos"
    run = apply()
    assert run.actions == {'polystack_compute_server.worker["worker-1"]': "update"}
    run.warning("wipes its root disk")
    assert writes() == [(worker_id, "rebuild")]
    assert sdk.compute.get_server(worker_id).image.id == images["coreos"]
    assert tf.outputs()["nodes"] == addresses
    tf.assert_empty_plan()

    # As the cloud controller does.
    route = {"destination": "10.244.1.0/24", "nexthop": addresses["worker-1"]}
    sdk.network.update_router(id_of("network_router.edge"), routes=[route])
    tf.destroy()
    own = {"project_id": project.project_id}
    left = [*sdk.network.ports(**own), *sdk.network.routers(**own), *sdk.compute.servers()]
    assert [*left, *sdk.block_storage.volumes(), *sdk.load_balancer.load_balancers()] == []
