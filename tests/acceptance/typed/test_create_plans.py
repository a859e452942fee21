"""The plan of a new object shows what is certain, and nothing that the cloud answers otherwise."""

import pytest

from tests.harness import Raw, Workspace, block, typed
from tools.bootstrap import program
from tools.catalog import files
from tools.mirror import Mirror

pytestmark = pytest.mark.cli("tofu")

GO_SOURCE = "terraform-provider-openstack/openstack"
UNKNOWN = "(known after apply)"
NODES = 10
GO_TYPES = {
    "network": "networking_network_v2",
    "network_subnet": "networking_subnet_v2",
    "network_router": "networking_router_v2",
    "network_router_interface": "networking_router_interface_v2",
    "network_security_group": "networking_secgroup_v2",
    "network_security_group_rule": "networking_secgroup_rule_v2",
    "network_port": "networking_port_v2",
    "network_floating_ip": "networking_floatingip_v2",
    "compute_keypair": "compute_keypair_v2",
    "compute_server": "compute_instance_v2",
}
KEY = "ssh-ed25519 AAAAC3NzaC1lZDI1NTE5AAAAIAABAgMEBQYHCAkKCwwNDg8QERITFBUWFxgZGhscHR4f test"


def cluster(is_go, public_id, image_id):
    """A Kubernetes cluster as kubespray builds one: each node is a server on a port of its own."""

    def name_of(kind):
        return f"openstack_{GO_TYPES[kind]}" if is_go else f"polystack_{kind}"

    def id_of(kind, label="this"):
        return Raw(f"{name_of(kind)}.{label}.id")

    def resource(kind, label="this", ours=None, go=None, blocks="", **shared):
        arguments = shared | ((go if is_go else ours) or {})
        text = block("resource", name_of(kind), label, **arguments)
        return text.removesuffix("}\n") + (blocks if is_go else "") + "}\n"

    def rule(label, group, direction="ingress", ports=None, **matched):
        if ports:
            matched |= {"protocol": "tcp", "port_range_min": ports[0], "port_range_max": ports[1]}
        return resource(
            "network_security_group_rule",
            label,
            {"ether_type": "IPv4"},
            {"ethertype": "IPv4"},
            security_group_id=id_of("network_security_group", group),
            direction=direction,
            **matched,
        )

    groups, anywhere = ("k8s", "master", "worker"), {"remote_ip_prefix": "0.0.0.0/0"}
    subnet, port = id_of("network_subnet"), id_of("network_port", "this[count.index]")
    each = {"count": NODES, "name": Raw('"node-${count.index}"')}
    return [
        resource("network", name="k8s"),
        resource(
            "network_subnet",
            name="k8s",
            network_id=id_of("network"),
            cidr="10.0.0.0/24",
            ip_version=4,
            dns_nameservers=["10.0.0.2"],
        ),
        resource(
            "network_router",
            ours={"external_gateway_info": {"network_id": public_id}},
            go={"external_network_id": public_id},
            name="k8s",
        ),
        resource("network_router_interface", router_id=id_of("network_router"), subnet_id=subnet),
        resource("compute_keypair", name="k8s", public_key=KEY),
        *(
            resource(
                "network_security_group", it, name=it, description=it, delete_default_rules=True
            )
            for it in groups
        ),
        rule("within", "k8s", remote_group_id=id_of("network_security_group", "k8s")),
        rule("out", "k8s", "egress", **anywhere),
        rule("ssh", "k8s", ports=(22, 22), **anywhere),
        rule("api", "master", ports=(6443, 6443), **anywhere),
        rule("node_ports", "worker", ports=(30000, 32767), **anywhere),
        resource(
            "network_port",
            ours={
                "fixed_ips": [{"subnet_id": subnet}],
                "is_admin_state_up": True,
                "is_port_security_enabled": True,
            },
            go={"admin_state_up": True, "port_security_enabled": True},
            blocks=block("fixed_ip", subnet_id=subnet),
            network_id=id_of("network"),
            security_group_ids=[id_of("network_security_group", it) for it in groups[:2]],
            **each,
        ),
        resource(
            "compute_server",
            ours={"networks": [{"port_id": port}], "key_name": "k8s"},
            go={"key_pair": "k8s"},
            blocks=block("network", port=port),
            image_id=image_id,
            flavor_id="1",
            availability_zone="nova",
            metadata={"kubespray_groups": "kube_node"},
            **each,
        ),
        resource(
            "network_floating_ip",
            ours={"floating_network_id": public_id},
            go={"pool": "public"},
            count=3,
            port_id=port,
        ),
    ]


def test_a_rule_shows_what_it_opens(tf):
    tf.write(
        typed("all", "network_security_group_rule", security_group_id="g", direction="ingress")
    )
    change = tf.plan().change("polystack_network_security_group_rule.all")
    matched = {
        "protocol",
        "port_range_min",
        "port_range_max",
        "remote_ip_prefix",
        "remote_group_id",
    }
    assert not matched & set(change["after_unknown"])
    assert change["after"]["ether_type"] == "IPv4"


@pytest.mark.slow
def test_a_cluster_has_fewer_unknowns_than_with_the_go_provider(tf, project, tmp_path, no_metadata):
    ids = (
        project.sdk.network.find_network("public").id,
        project.sdk.image.find_image("lab-plain").id,
    )
    mirror = Mirror(tmp_path / "go-mirror")
    mirror.add(program("terraform-provider-openstack"), GO_SOURCE, "1.31.0")
    go = Workspace(tf.cli, tmp_path / "go", mirror, no_metadata.host)
    required = block("required_providers", openstack={"source": GO_SOURCE})
    go.write(f"terraform {{\n{required}}}\n", name="versions.tf")
    plans = {}
    for workspace in (tf, go):
        # As the files that the dashboard hands out do, this gives the project's id.
        workspace.env |= project.env | {"OS_PROJECT_ID": project.project_id}
        workspace.write(*cluster(workspace is go, *ids))
        plans[workspace] = text = workspace.plan().text
        print(f"{text.count(UNKNOWN)} unknowns in {len(text.splitlines())} lines")
    assert plans[tf].count(UNKNOWN) < plans[go].count(UNKNOWN)


@pytest.mark.slow
def test_what_is_planned_is_what_an_import_finds(tf, workspaces, project):
    """An apply keeps what it planned, so only a state that had no plan can contradict it."""

    def id_of(kind):
        return Raw(f"polystack_{kind}.this.id")

    sdk, on_network = project.sdk, {"network_id": id_of("network")}
    image, subnet = sdk.image.find_image("lab-plain").id, id_of("network_subnet")
    least = {
        "network": {},
        "network_subnet": on_network | {"cidr": "10.8.0.0/24", "ip_version": 4},
        "network_port": on_network,
        "network_router": {},
        "network_floating_ip": {"floating_network_name": "public"},
        "network_security_group": {},
        "network_security_group_rule": {
            "security_group_id": id_of("network_security_group"),
            "direction": "ingress",
        },
        "network_firewall_rule": {},
        "compute_keypair": {"name": "key"},
        "compute_server": {"name": "node", "image_id": image, "flavor_id": "1", "networks": []},
        "block_storage_volume": {"size": 1},
        "load_balancer": {"vip_subnet_id": subnet},
        "load_balancer_pool": {
            "loadbalancer_id": id_of("load_balancer"),
            "protocol": "TCP",
            "lb_algorithm": "ROUND_ROBIN",
        },
        "load_balancer_member": {
            "pool_id": id_of("load_balancer_pool"),
            "address": "10.8.0.5",
            "protocol_port": 80,
        },
    }
    module = [typed("this", kind, **arguments) for kind, arguments in least.items()]
    tf.provider(**project.settings | {"auth": project.auth | {"project_id": project.project_id}})
    tf.write(*module)
    tf.apply()
    made, other = tf.state(), workspaces()
    listed = {
        f"{it['typed_name']}.this": it["known_on_create"]
        for it in files.types().values()
        if "known_on_create" in it
    }
    parents = {"polystack_load_balancer_member.this": "{pool_id}/"}
    other.provider(**project.settings)
    imports = (
        block("import", to=Raw(to), id=(parents.get(to, "") + "{id}").format(**made[to]))
        for to in listed
    )
    other.write(*module, *imports)
    plan = other.plan()
    for address, names in listed.items():
        found = plan.change(address)["before"]
        for name in [*names, "region_name"]:
            # No plan can know whether the cloud has the extension that shows an empty value.
            is_hidden = found[name] is None and not made[address][name]
            assert made[address][name] == found[name] or is_hidden, (address, name)
