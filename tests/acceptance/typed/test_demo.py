"""The demo's topology, and the edits that people make to one."""

from pathlib import Path

from tests.harness import unique

DEMO = Path(__file__).parents[3] / "examples/demo"
SERVER = "polystack_compute_server.server"
ADDRESS = "polystack_network_floating_ip.address"
ROUTER = "polystack_network_router.router"
INTERNAL = "polystack_network.internal"
EXTERNAL = "polystack_network.external"
EXTERNAL_PORT = "polystack_network_port.external_port"
INTERNAL_SUBNET = "polystack_network_subnet.internal_subnet"


def edit(tf, old, new):
    file = tf.dir / "network.tf"
    text = file.read_text()
    assert text.count(old) == 1
    file.write_text(text.replace(old, new))


def test_the_demo_is_built_edited_mended_and_destroyed(tf, lab):
    prefix, network = unique(), lab.admin.sdk.network
    (tf.dir / "versions.tf").unlink()
    for file in DEMO.glob("*.tf"):
        tf.write(file.read_text(), name=file.name)
    tf.env |= lab.env() | {"TF_VAR_prefix": prefix}

    assert tf.apply().warnings == []
    ids = {address: values["id"] for address, values in tf.state().items()}
    assert lab.admin.sdk.compute.get_server(ids[SERVER]).status == "ACTIVE"
    address = network.get_ip(ids[ADDRESS])
    assert (address.floating_ip_address, address.fixed_ip_address) == ("10.6.6.150", "10.7.7.100")
    gateway = network.get_router(ids[ROUTER]).external_gateway_info
    assert gateway["external_fixed_ips"][0]["ip_address"] == "10.6.6.10"
    assert tf.outputs() == {"server_status": "ACTIVE", "floating_address": "10.6.6.150"}

    network.update_network(ids[INTERNAL], description="not managed", mtu=1300)
    tf.assert_empty_plan()

    edit(tf, 'name = "${var.prefix}-internal"', 'name = "${var.prefix}-renamed"')
    edit(tf, "= polystack_network_port.internal_port.id", "= null")
    network.update_router(ids[ROUTER], name="changed outside")
    network.delete_port(ids[EXTERNAL_PORT])
    assert tf.apply().actions == {
        INTERNAL: "update",
        ADDRESS: "update",
        ROUTER: "update",
        EXTERNAL_PORT: "create",
    }
    renamed = network.get_network(ids[INTERNAL])
    assert (renamed.name, renamed.description) == (f"{prefix}-renamed", "not managed")
    assert network.get_ip(ids[ADDRESS]).port_id is None
    assert network.get_router(ids[ROUTER]).name == f"{prefix}-router"
    tf.assert_empty_plan()

    edit(tf, "10.7.7.0/24", "10.7.0.0/16")
    plan = tf.plan()
    assert plan.actions[INTERNAL_SUBNET] == "replace"
    assert plan.change(INTERNAL_SUBNET)["replace_paths"] == [["cidr"]]
    assert INTERNAL not in plan.actions

    tf.destroy()
    assert network.find_network(ids[INTERNAL]) is None
    assert network.find_network(ids[EXTERNAL]) is None
    assert lab.admin.sdk.compute.find_server(ids[SERVER]) is None
