"""After an apply, the state and the outputs hold what the cloud has."""

import pytest

from tests.harness import Raw, at, block, generic, typed

pytestmark = pytest.mark.cli("tofu")
PORT = "polystack_network_port.p"


def test_a_port_keeps_its_first_address_while_others_on_that_subnet_come_and_go(
    tf, recorded, project
):
    def write(count, start):
        subnet = {"cidr": "10.6.0.0/24", "ip_version": 4}
        pool = [{"start": f"10.6.0.{start}", "end": f"10.6.0.{start + 9}"}]
        network = {"network_id": Raw("polystack_network.n.id")}
        port = network | {
            "fixed_ips": [{"subnet_id": Raw("polystack_network_subnet.s.id")}] * count
        }
        tf.write(
            typed("n", "network", name="n"),
            typed("s", "network_subnet", allocation_pools=pool, **network, **subnet),
            typed("p", "network_port", **port),
            generic("p", "network/port", port),
        )

    def apply():
        tf.apply()
        state, found = tf.state(), []
        for port, held in ((PORT, state[PORT]), (at("p"), state[at("p")]["resource"])):
            live = project.sdk.network.get_port(state[port]["id"]).fixed_ips
            found.append([it["ip_address"] for it in held["fixed_ips"]])
            assert sorted(found[-1]) == sorted(it["ip_address"] for it in live)
        return found

    write(1, start=50)
    first = apply()
    # The new addresses sort before the old ones.
    write(2, start=20)
    assert [addresses[:1] for addresses in apply()] == first
    refreshed = tf.assert_empty_plan().change(PORT)["before"]
    assert refreshed["fixed_ips"] == tf.state()[PORT]["fixed_ips"]
    write(1, start=20)
    assert apply() == first


def test_a_list_shows_a_member_no_more_of_a_network_than_its_read(tf, lab, recorded, project):
    admin = lab.admin.sdk.network
    # Neutron sorts a list by id, and decides from the first network what to hide of them all.
    made = [project.sdk.network.create_network(name="listed") for _ in range(3)]
    try:
        first = min(network.id for network in made)
        admin.create_segment(network_id=first, network_type="vlan", physical_network="physnet1")
        raw = project.sdk.network.get("/networks?name=listed").json()["networks"]
        assert raw[-1]["provider:network_type"], "Neutron no longer shows what it should hide"

        search = {"service": "network", "type": "network", "attributes": {"name": "listed"}}
        tf.write(block("data", "polystack_generic_resources", "all", **search))
        tf.apply()
        listed = tf.state()["data.polystack_generic_resources.all"]["resources"]
        assert [network["provider_network_type"] for network in listed] == [None] * 3
    finally:
        for network in made:
            admin.delete_network(network)


@pytest.mark.slow
def test_a_resize_gives_the_new_nodes_addresses_to_what_quotes_them(tf, lab):
    tf.provider(**lab.member.settings)
    template = {"name": "resized", "coe": "kubernetes", "image_id": "lab-ubuntu"}
    flavors = {"flavor_id": "m1.small", "master_flavor_id": "m1.small"}

    def apply(count):
        cluster = {"cluster_template_id": Raw("polystack_coe_cluster_template.t.id")}
        group = {"cluster_id": Raw("polystack_coe_cluster.c.id"), "name": "more"}
        quoted = [f"polystack_coe_{it}.node_addresses" for it in ("cluster.c", "node_group.g")]
        tf.write(
            typed("t", "coe_cluster_template", external_network_id="public", **template, **flavors),
            typed("c", "coe_cluster", name="resized", node_count=count, **cluster),
            typed("g", "coe_node_group", node_count=count, **group),
            block("output", "nodes", value=list(map(Raw, quoted))),
        )
        tf.apply()
        return tf.outputs()["nodes"]

    before, after = apply(1), apply(2)
    assert all(len(new) > len(old) for old, new in zip(before, after, strict=True))
