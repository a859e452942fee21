"""What a replacement refers to is looked up before the old object is destroyed."""

from uuid import uuid4

import pytest
import yaml

from tests.harness import Raw, Response, at, faults, generic, typed, unique, with_lifecycle

SERVER = "polystack_compute_server.node"
NONE = {"networks": "none"}
NETWORK = """
resource "polystack_network" "net" {}
resource "polystack_network_subnet" "net" {
  network_id = polystack_network.net.id
  cidr       = "10.7.0.0/24"
  ip_version = 4
}
"""


def server(label="node", **arguments):
    usual = {"name": label, "flavor_id": "1", "extra_attributes": NONE}
    return typed(label, "compute_server", **usual | arguments)


def image(label, name):
    formats = {"disk_format": "raw", "container_format": "bare"}
    return typed(label, "image", name=name, data=label, **formats)


def test_an_id_that_leads_nowhere_fails_a_replacement_and_no_other_plan(tf, recorded):
    def write(**ids):
        tf.write(
            typed("net", "network"),
            typed("a", "network_port", network_id=ids.get("a", Raw("polystack_network.net.id"))),
            generic(
                "b", "network/port", {"network_id": ids.get("b", Raw("polystack_network.net.id"))}
            ),
            *([typed("new", "network_port", network_id=ids["new"])] if "new" in ids else []),
        )

    write()
    tf.apply()
    network, gone = tf.state()["polystack_network.net"]["id"], str(uuid4())

    recorded.clear()
    write(new=gone)
    tf.plan()
    assert not recorded.seen(gone)

    write(a=gone, b=gone)
    run = tf.apply(check=False)
    assert {error.address for error in run.errors} == {"polystack_network_port.a", at("b")}
    run.error("network_id", gone, "no network/network has that id", "left in place")
    assert len(recorded.seen(gone)) == 1 and not recorded.writes

    forbidden = recorded.inject(faults.reply(Response(403)), gone, times=None)
    assert set(tf.plan().actions.values()) == {"replace"} and forbidden.fired
    recorded.calm()

    # A forced replacement is checked too, here against a look-up that fails.
    write()
    recorded.inject(faults.reply(Response(400)), f"^GET .*{network}", times=None)
    run = tf.plan("-refresh=false", f"-replace={at('b')}", check=False)
    run.error("network_id", "cannot be looked up", "400")
    recorded.calm()


@pytest.mark.slow
@pytest.mark.cli("tofu")
def test_values_that_do_not_fit_other_objects_fail_a_replacement(tf, recorded, project):
    net, subnet = Raw("polystack_network.net.id"), Raw("polystack_network_subnet.net.id")
    name, formats = unique("image"), {"disk_format": "raw", "container_format": "bare"}
    big = typed("big", "image", name=name, data="disk", min_disk=50, min_ram=65536, **formats)
    right = {
        "network_port": {"network_id": net, "fixed_ips": [{"subnet_id": subnet}]},
        "block_storage_volume": {"size": 1},
        "object_store_container": {"name": "old"},
        "object_store_object": {
            "container": Raw("polystack_object_store_container.taken.name"),
            "name": "old",
            "data": "old",
        },
        "compute_keypair": {"name": "old"},
        "compute_server": {"name": "old", "flavor_id": "1", "image_name": "lab-ubuntu"}
        | {"extra_attributes": NONE},
    }
    others = [
        NETWORK,
        big,
        typed("other", "network"),
        typed("taken", "object_store_container", name="taken"),
        typed("taken", "object_store_object", **right["object_store_object"] | {"name": "taken"}),
    ]

    def write(edits, *more):
        tf.write(*others, *more, *(typed("it", t, **right[t] | edits.get(t, {})) for t in right))

    write({})
    tf.apply()
    key = tf.state()["polystack_compute_keypair.it"]["public_key"]
    recorded.clear()
    write(
        {
            "network_port": {"network_id": Raw("polystack_network.other.id")},
            "block_storage_volume": {"image_name": name},
            "object_store_container": {"storage_policy": "glod"},
            "object_store_object": {"name": "taken"},
            "compute_keypair": {"public_key": key[:200]},
            "compute_server": {"image_name": name},
        }
    )
    run = tf.apply(check=False)
    for words in ("is on the network", "needs 50 GiB", "no policy named glod", "65536 MiB"):
        run.error(words)
    run.error("new name", "taken/taken")
    run.error("no whole public key")
    assert not recorded.writes

    # An address may lie in a subnet that the same run makes, and a policy be spelt in any case.
    later = typed("later", "network_subnet", network_id=net, cidr="10.8.0.0/24", ip_version=4)
    moved = {"user_data": "edited", "extra_attributes": None}
    moved["networks"] = [{"network_id": net, "fixed_ip": "10.8.0.9"}]
    write({"compute_server": moved})
    tf.plan(check=False).error("No subnet of that network holds 10.8.0.9")
    moved["depends_on"] = [Raw("polystack_network_subnet.later")]
    write({"compute_server": moved, "object_store_container": {"storage_policy": "LAB"}}, later)
    assert tf.plan().actions["polystack_compute_server.it"] == "replace"


@pytest.mark.cli("tofu")
def test_edits_that_would_cost_a_disk_an_address_or_a_ports_groups(tf, recorded, project):
    net, image_id = Raw("polystack_network.net.id"), project.sdk.image.find_image("lab-ubuntu").id
    disk = {"source_type": "image", "destination_type": "volume", "uuid": image_id}
    disk |= {"volume_size": 1, "delete_on_termination": True}
    both = [{"port_id": Raw("polystack_network_port.own.id")}, {"network_id": net}]
    after = [Raw("polystack_network_subnet.net")]

    def write(boot_index=0, pool="public", **groups):
        tf.write(
            NETWORK,
            typed("own", "network_port", network_id=net, depends_on=after),
            typed("ip", "network_floating_ip", floating_network_name=pool),
            server("booted", block_device_mapping=[disk | {"boot_index": boot_index}]),
            server(image_id=image_id, networks=both, extra_attributes=None, **groups),
        )

    write()
    tf.apply()
    recorded.clear()
    write(boot_index=1, pool="private", security_groups=[])
    run = tf.apply(check=False)
    for words in ("`boot_index = 0`", "no external network", "groups of every port"):
        run.error(words)
    assert not recorded.writes
    write()


@pytest.mark.slow
@pytest.mark.cli("tofu")
def test_all_that_a_server_names_is_checked(tf, recorded, project):
    name, glance = unique("image"), project.sdk.image
    image_id = glance.find_image("lab-ubuntu").id
    first = glance.create_image(name, data=b"disk", disk_format="raw")
    plain = {"name": "plain", "image_id": image_id, "flavor_id": "1"} | NONE
    tf.write(server(image_name=name), generic("plain", "compute/server", plain))
    tf.apply()
    assert tf.state()[at("plain")]["resource"]["image"]["properties"]

    second = glance.create_image(name, data=b"disk", disk_format="raw", allow_duplicates=True)
    disk = {"source_type": "snapshot", "destination_type": "volume", "uuid": str(uuid4())}
    slips = {
        "key_name": "nobodys",
        "availability_zone": "nvoa",
        "flavor_id": "m1.small",
        "security_groups": ["default", "wbe"],
        "scheduler_hints": {"group": str(uuid4())},
        "block_device_mapping": [disk],
    }
    recorded.clear()
    tf.write(
        server(image_name=name, user_data="edited"),
        generic("plain", "compute/server", plain | slips),
    )
    run = tf.apply(check=False)
    run.error("image_name", "2 objects", "Nothing was changed")
    for argument in slips:
        run.error("Cannot replace compute/server", f"attributes.{argument}")
    assert len(run.errors) == 1 + len(slips)
    glance.delete_image(second)

    older = project.via(recorded.auth_url).entry | {"compute_default_microversion": "2.60"}
    tf.write(yaml.safe_dump({"clouds": {"older": older}}), name="clouds.yaml")
    tf.provider(cloud="older")
    newer = {"user_data": "edited", "hostname": "web-1"}
    tf.write(server(image_name=name, **newer), generic("plain", "compute/server", plain | newer))
    run = tf.apply(check=False)
    assert ["`hostname`" in error.text and "2.90" in error.text for error in run.errors] == [
        True
    ] * 2
    assert not recorded.writes
    glance.delete_image(first)


@pytest.mark.slow
@pytest.mark.cli("tofu")
def test_a_name_that_the_run_creates_or_renames_is_no_error(tf, recorded, project):
    name, nova = unique("image"), project.sdk.compute
    tf.write(server(image_name="lab-ubuntu"))
    tf.apply()

    def write(image_block, **more):
        key = typed("key", "compute_keypair", name="key")
        names = {
            "image_name": Raw("polystack_image.v2.name"),
            "key_name": Raw("polystack_compute_keypair.key.name"),
        }
        tf.write(image_block, key, server(**names, **more))

    def runs_the_image():
        state = tf.state()
        return nova.get_server(state[SERVER]["id"]).image.id == state["polystack_image.v2"]["id"]

    write(image("v2", name))
    assert tf.apply().actions[SERVER] == "replace" and runs_the_image()

    write(image("v2", f"{name}-renamed"))
    assert tf.apply().actions[SERVER] == "update"

    # For a while, two images have the name.
    overlapping = with_lifecycle(image("v2", f"{name}-renamed"), create_before_destroy=True)
    write(overlapping, user_data="edited")
    tf.apply("-replace=polystack_image.v2")
    assert runs_the_image()
    tf.assert_empty_plan()


@pytest.mark.cli("tofu")
def test_the_state_names_the_image_that_runs_when_its_id_is_ignored(tf, recorded, project):
    def write(named, by_id):
        ignored = {"ignore_changes": [Raw("image_id")]}
        tf.write(
            with_lifecycle(server("named", image_name=named), **ignored),
            with_lifecycle(server("by_id", **by_id), **ignored),
        )

    write("lab-ubuntu", {"image_id": project.sdk.image.find_image("lab-ubuntu").id})
    tf.apply()
    recorded.clear()
    write("newer", {"image_name": "newer"})
    assert tf.apply().actions == {"polystack_compute_server.by_id": "update"}
    assert tf.apply().actions == {} and not recorded.writes
    assert {one["image_name"] for one in tf.state().values()} == {"lab-ubuntu"}
    run = tf.plan("-replace=polystack_compute_server.named", check=False)
    run.error("image_name", '"newer"')


@pytest.mark.slow
@pytest.mark.cli("tofu")
def test_groups_by_id_are_kept_without_a_warning(tf, recorded, project):
    def write(*labels):
        groups = [Raw(f"polystack_network_security_group.{label}.id") for label in labels]
        tf.write(
            NETWORK,
            *(typed(label, "network_security_group", name=label) for label in ("web", "ssh")),
            server(
                image_name="lab-ubuntu",
                extra_attributes=None,
                networks=[{"network_id": Raw("polystack_network_subnet.net.network_id")}],
                security_groups=groups,
            ),
        )

    for labels in (["web"], ["ssh", "web"]):
        write(*labels)
        assert tf.apply().warnings == []
        live = project.sdk.compute.get_server(tf.state()[SERVER]["id"])
        assert sorted(group["name"] for group in live.security_groups) == labels
    assert tf.assert_empty_plan().warnings == []


@pytest.mark.slow
@pytest.mark.cli("tofu")
def test_deleting_a_servers_groups_leaves_those_of_its_ports(tf, recorded, project):
    def write(**groups):
        on_subnet = {"network_id": Raw("polystack_network_subnet.net.network_id")}
        own = [Raw("polystack_network_security_group.web.id")]
        networks = [on_subnet, {"port_id": Raw("polystack_network_port.own.id")}]
        tf.write(
            NETWORK,
            typed("web", "network_security_group", name="web"),
            typed("own", "network_port", **on_subnet, security_group_ids=own),
            server(image_name="lab-ubuntu", extra_attributes=None, networks=networks, **groups),
        )

    write(security_groups=[Raw("polystack_network_security_group.web.name")])
    tf.apply().warning("only on the ports that Nova makes")
    recorded.clear()
    write()
    tf.apply()
    assert not recorded.writes


@pytest.mark.slow
@pytest.mark.cli("tofu")
def test_networks_that_nova_would_refuse_show_in_a_replacements_plan(tf, recorded, project):
    image_id = project.sdk.image.find_image("lab-plain").id

    def write(networks, user_data="second"):
        arguments = {"image_id": image_id, "networks": networks, "user_data": user_data}
        after = [Raw("polystack_network_subnet.net")]
        node = server(extra_attributes=None, depends_on=after, **arguments)
        tf.write(NETWORK.replace('"net" {}', '"net" { name = "app" }'), node)

    write([{"network_name": "app"}], "first")
    tf.apply()
    write([{"network_name": "app", "fixed_ip": "10.9.9.9"}])
    tf.plan(check=False).error("No subnet of that network holds 10.9.9.9")
    write([{"network_name": "app", "fixed_ip": "10.7.0.255"}])
    tf.plan(check=False).error("10.7.0.255 as a host's address")
    write([{"network_name": "app", "fixed_ip": "10.7.0.1"}])
    tf.plan().warning("the subnet's gateway")
    write(None)
    tf.plan(check=False).error("names no network", "left in place")
    write([{"network_name": "public"}])
    tf.plan().warning("only an administrator", "public")
    write([{"network_name": "app", "fixed_ip": "10.7.0.9"}])
    plan = tf.plan()
    assert (plan.actions, plan.warnings) == ({SERVER: "replace"}, [])


@pytest.mark.slow
@pytest.mark.cli("tofu")
def test_a_replacement_that_may_fail_or_lose_something_warns(tf, recorded):
    def write(network=NETWORK, address=None, name="page"):
        container = Raw("polystack_object_store_container.files.name")
        tf.write(
            network,
            typed(
                "ip",
                "network_floating_ip",
                floating_network_name="public",
                floating_ip_address=address,
            ),
            typed("files", "object_store_container", name="files"),
            typed("page", "object_store_object", container=container, name=name),
        )

    write()
    assert tf.apply().warnings == []
    write(NETWORK.replace("10.7.", "10.8."), "203.0.113.250", "renamed")
    plan = tf.plan()
    plan.warning("deletes no subnet in which a port")
    plan.warning("only an administrator may choose the address")
    plan.warning("The new object will be empty")


@pytest.mark.slow
@pytest.mark.cli("tofu")
def test_a_key_pair_gets_any_name_that_nova_takes_and_is_not_lost_to_another(tf, recorded, project):
    def write(name, key):
        tf.write(typed("key", "compute_keypair", name=name, public_key=key))

    write("deploy", None)
    tf.apply()
    key = tf.state()["polystack_compute_keypair.key"]["public_key"]
    for name in ("first:key", "deploy ", "clé"):
        write(name, key)
        tf.plan(check=False).error("no name for a key pair")
    write("deploy.v2", None)
    tf.plan(check=False).error("Give `public_key`")
    write("me@host.example", key)
    tf.apply()
    tf.assert_empty_plan()
    assert [pair.name for pair in project.sdk.compute.keypairs()] == ["me@host.example"]
