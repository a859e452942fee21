"""A server's interfaces and disks change in place, and a destroy can stop or unlock it first."""

import pytest

from tests.harness import Raw, block, eventually, faults, ref
from tests.harness.hcl import unknown

pytestmark = pytest.mark.cli("tofu")


@pytest.fixture
def nets(project):
    """Three networks by name. `a` has 10.1.0.0/24, `b` 10.2.0.0/24 and `c` 10.3.0.0/24."""
    neutron = project.sdk.network
    ids = {name: neutron.create_network(name=name).id for name in "abc"}
    for number, network in enumerate(ids.values(), 1):
        neutron.create_subnet(network_id=network, cidr=f"10.{number}.0.0/24", ip_version=4)
    yield ids
    for network in ids.values():
        for port in neutron.ports(network_id=network):
            neutron.delete_port(port)
        neutron.delete_network(network)


@pytest.fixture
def server(form, project):
    image = project.sdk.image.find_image("lab-plain").id

    def server(networks, label="node", more=None, **attributes):
        attributes = {"name": label, "flavor_id": "1", "image_id": image} | attributes
        attributes = {name: value for name, value in attributes.items() if value is not None}
        attributes["networks"] = networks
        return form.resource(label, "compute/server", attributes, **more or {})

    return server


def attached(project, server_id):
    """What Neutron says, in the form of `interfaces`, by port."""
    neutron = project.sdk.network
    return {
        port.id: {
            "network_id": port.network_id,
            "network_name": neutron.get_network(port.network_id).name,
            "port_id": port.id,
            "mac_address": port.mac_address,
            "fixed_ips": [address["ip_address"] for address in port.fixed_ips],
        }
        for port in neutron.ports(device_id=server_id)
    }


def interfaces(tf, form, project, label="node"):
    """Those of the state, which must be all that the server has."""
    state = tf.state()[form.at(label)]
    shown = form.shown(state)["interfaces"]
    assert {it["port_id"]: it for it in shown} == attached(project, state["id"])
    return shown


def detach(project, server_id, port_id):
    compute = project.sdk.compute
    mac = project.sdk.network.get_port(port_id).mac_address
    compute.delete_server_interface(port_id, server_id)
    eventually(lambda: mac not in str(compute.get_server(server_id).addresses))


def test_an_edit_attaches_and_detaches_and_the_others_stay(
    tf, form, recorded, project, nets, server
):
    group = project.sdk.network.create_security_group(name="web").id
    a, b, c = {"network_name": "a"}, {"uuid": nets["b"]}, {"uuid": nets["c"]}
    c["fixed_ip"] = "10.3.0.7"

    def write(*networks):
        node = server(list(networks), security_groups=["web"])
        shown = form.at("node") + ("" if "compute_server" in form.at("node") else ".resource")
        quoted = [Raw(f"{shown}.primary_ipv4"), Raw(f"{shown}.interfaces[0].port_id")]
        form.write(node, block("resource", "terraform_data", "user", triggers_replace=quoted))

    write(b, a)
    tf.apply()
    on_b, on_a = interfaces(tf, form, project)
    assert (on_b["network_id"], on_a["network_id"]) == (nets["b"], nets["a"])

    write(c, b)
    edited = tf.apply()
    assert edited.actions == {form.at("node"): "update"}
    edited.warning("An interface is detached", on_a["port_id"], *on_a["fixed_ips"])
    kept, new = interfaces(tf, form, project)
    assert kept == on_b and new["fixed_ips"] == ["10.3.0.7"]
    assert project.sdk.network.get_port(new["port_id"]).security_group_ids == [group]

    detach(project, tf.state()[form.at("node")]["id"], new["port_id"])
    assert tf.apply().actions == {form.at("node"): "update"}
    kept, new = interfaces(tf, form, project)
    assert kept == on_b and new["fixed_ips"] == ["10.3.0.7"]

    recorded.clear()
    write({"network_name": "b"}, c)
    tf.apply()
    tf.assert_empty_plan()
    assert recorded.writes == [] and not recorded.seen("GET .*/ports")


@pytest.mark.slow
def test_a_slip_costs_no_interface(tf, form, recorded, project, nets, server):
    a, b = {"uuid": nets["a"]}, {"uuid": nets["b"]}
    form.write(server([a]))
    tf.apply()
    before = interfaces(tf, form, project)
    for slip in ({"network_name": "aa"}, {"uuid": before[0]["port_id"]}, {"port": nets["a"]}):
        form.write(server([slip]))
        tf.expect_error("plan", "networks[0]", *slip.values())

    form.write(server([a | {"fixed_ip": "10.9.0.5"}]))
    tf.expect_error("plan", "10.9.0.5", "10.1.0.0/24")

    # The first is attached before the second fails, and no later apply attaches it again.
    taken = project.sdk.network.create_port(network_id=nets["a"]).fixed_ips[0]["ip_address"]
    form.write(server([b, a | {"fixed_ip": taken}]))
    tf.expect_error("apply", "cannot attach", taken)
    halfway = interfaces(tf, form, project)
    assert halfway[:1] == before and len(halfway) == 2
    form.write(server([b, a]))
    tf.apply()
    assert interfaces(tf, form, project) == halfway

    form.write(server([b, a, a]))
    recorded.inject(faults.drop(after=True), "^POST .*/os-interface")
    tf.apply(check=False)
    tf.apply()
    assert len(interfaces(tf, form, project)) == 3
    tf.assert_empty_plan()


@pytest.mark.slow
def test_an_interface_that_was_never_listed_is_left_alone(
    tf, form, recorded, project, nets, server
):
    a = {"uuid": nets["a"]}
    form.write(server([a]))
    tf.apply()
    node = tf.state()[form.at("node")]["id"]
    (ours,) = attached(project, node)
    theirs = project.sdk.compute.create_server_interface(node, net_id=nets["a"]).port_id
    detach(project, node, ours)
    assert tf.apply().actions == {form.at("node"): "update"}
    assert len(interfaces(tf, form, project)) == 2
    form.write(server([]))
    tf.apply()
    assert [it["port_id"] for it in interfaces(tf, form, project)] == [theirs]
    tf.assert_empty_plan()


@pytest.mark.slow
def test_a_port_moves_between_servers_and_one_of_them_is_locked(
    tf, form, recorded, project, nets, server
):
    port = project.sdk.network.create_port(network_id=nets["b"]).id
    a, locked = {"uuid": nets["a"]}, {"is_locked": True, "more": {"force_destroy": True}}
    form.write(server([a, {"port": port}], "one"), server([a], "two", **locked))
    tf.apply()
    form.write(
        'resource "terraform_data" "later" {}',
        server([a], "one"),
        server([a, {"port": unknown(port)}], "two", **locked),
    )
    tf.apply()
    assert len(interfaces(tf, form, project, "one")) == 1
    assert interfaces(tf, form, project, "two")[1]["port_id"] == port
    assert project.sdk.compute.get_server(tf.state()[form.at("two")]["id"]).is_locked
    tf.assert_empty_plan()
    tf.destroy()
    assert list(project.sdk.compute.servers()) == []


@pytest.mark.slow
def test_a_listed_port_is_replaced_and_removed_in_one_apply_each(
    tf, form, recorded, project, nets, server
):
    a = {"uuid": nets["a"]}

    def write(network):
        port = form.resource("port", "network/port", {"network_id": nets[network]})
        form.write(port, server([a, {"port": ref("port")}]))

    write("b")
    tf.apply()
    first, _ = interfaces(tf, form, project)
    write("c")
    assert tf.apply().actions == {form.at("port"): "replace", form.at("node"): "update"}
    kept, new = interfaces(tf, form, project)
    assert kept == first and new["network_id"] == nets["c"]
    form.write(server([a]))
    tf.apply()
    assert interfaces(tf, form, project) == [first]


@pytest.mark.slow
def test_an_imported_server_takes_the_same_edits(tf, form, recorded, project, nets, server):
    networks = [{"uuid": nets[name]} for name in "cab"]
    form.write(server(networks))
    tf.apply()
    node, made = tf.state()[form.at("node")]["id"], interfaces(tf, form, project)
    tf.forget(form.at("node"))
    tf.import_(form.at("node"), f"compute/server/{node}")
    recorded.clear()
    tf.apply()
    assert recorded.writes == [] and interfaces(tf, form, project) == made
    form.write(server(networks[1:]))
    tf.apply()
    assert interfaces(tf, form, project) == made[1:]


@pytest.mark.slow
def test_a_disk_grows_in_place_and_a_resize_warns(tf, form, recorded, project, server):
    sdk = project.sdk
    disk = {"destination_type": "volume", "delete_on_termination": True}
    root = disk | {"source_type": "image", "boot_index": 0}
    root["uuid"] = sdk.image.find_image("lab-plain").id

    def write(root_size, data_size, **more):
        disks = [
            disk | {"source_type": "blank", "volume_size": data_size},
            root | {"volume_size": root_size},
        ]
        form.write(server([], image_id=None, block_device_mapping=disks, **more))

    def volumes():
        return {it.is_bootable: (it.id, it.size) for it in sdk.block_storage.volumes()}

    write(1, 2)
    tf.apply()
    before = volumes()
    write(4, 3)
    assert tf.apply().actions == {form.at("node"): "update"}
    assert volumes() == {True: (before[True][0], 4), False: (before[False][0], 3)}
    tf.assert_empty_plan()
    write(4, 2)
    tf.plan(check=False).error("cannot shrink", "disk 0", "3 GiB")
    write(4, 2, user_data="#cloud-config")
    assert tf.plan().actions == {form.at("node"): "replace"}
    root["disk_bus"] = "scsi"
    write(4, 3)
    tf.plan().warning("volumes are deleted", before[True][0], before[False][0])
    del root["disk_bus"]
    write(4, 3, flavor_id="2")
    tf.plan().warning("flavor", "restarts")


@pytest.mark.slow
def test_a_disks_keys_can_be_deleted_and_put_back(tf, form, recorded, project, server):
    root = {"source_type": "image", "destination_type": "volume", "boot_index": 0}
    root |= {"uuid": project.sdk.image.find_image("lab-plain").id, "volume_size": 2}
    root |= {"delete_on_termination": True, "disk_bus": "virtio"}

    def write(*without, **edits):
        disk = {key: value for key, value in (root | edits).items() if key not in without}
        form.write(server([], image_id=None, block_device_mapping=[disk]))

    def apply(*without, **edits):
        write(*without, **edits)
        assert tf.apply().actions == {form.at("node"): "update"}
        tf.assert_empty_plan()
        (volume,) = project.sdk.compute.get_server(server_id).attached_volumes
        return project.sdk.block_storage.get_volume(volume.id).size, volume.delete_on_termination

    write()
    tf.apply()
    server_id = tf.state()[form.at("node")]["id"]
    assert apply("boot_index", "volume_size", "disk_bus") == (2, True)
    write("disk_bus", volume_size=1)
    tf.plan(check=False).error("cannot shrink", "2 GiB")
    assert apply("disk_bus", "delete_on_termination", volume_size=3) == (3, False)
    assert apply(volume_size=3, device_type="disk") == (3, True)


def test_a_destroy_stops_and_unlocks_only_if_asked(tf, form, recorded, project, server):
    form.write(
        server([], "plain"),
        server([], "clean", {"force_destroy": True}, stop_before_destroy=True, is_locked=True),
    )
    tf.apply()
    ids = {label: tf.state()[form.at(label)]["id"] for label in ("plain", "clean")}
    recorded.clear()
    tf.destroy()

    def bodies(label):
        return [it.request.body for it in recorded.writes if ids[label] in it.request.path]

    assert bodies("plain") == [b""]
    assert bodies("clean") == [b'{"unlock":null}', b'{"os-stop":null}', b'{"forceDelete":null}']
    assert list(project.sdk.compute.servers()) == []
