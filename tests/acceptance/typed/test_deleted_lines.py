"""Deleting a line undoes it, and adding one that says nothing changes nothing."""

import pytest

from tests.harness import Raw, generic, typed, unique

pytestmark = pytest.mark.cli("tofu")

NETWORK_ID = Raw("polystack_network.net.id")
STAYS = "A value stays on the server"


def test_what_opens_access_is_closed_again(tf, recorded, project):
    name, sdk = unique(), project.sdk

    def module(is_open):
        def lines(**arguments):
            return arguments if is_open else {}

        return [
            typed("image", "image", name=name, **lines(visibility="community", os_distro="debian")),
            typed(
                "box",
                "object_store_container",
                name=name,
                **lines(meta_temp_url_key_wo="signing-key", meta_temp_url_key_wo_version=1),
            ),
            generic(
                "box", "object_store/container", {"name": f"{name}-2"} | lines(read_ACL=".r:*")
            ),
            typed("rule", "network_firewall_rule", name=name, **lines(action="allow")),
            typed("app", "identity_application_credential", name=name, **lines(unrestricted=True)),
        ]

    tf.write(*module(True))
    tf.apply()
    tf.write(*module(False))
    plan = tf.plan()
    assert plan.change("polystack_image.image")["after"]["visibility"] == "shared"
    assert plan.actions["polystack_identity_application_credential.app"] == "replace"
    assert not plan.warnings
    tf.apply(plan.file)
    assert not tf.assert_empty_plan().warnings

    state = tf.state()
    image = sdk.image.get_image(state["polystack_image.image"]["id"])
    assert (image.visibility, image.os_distro) == ("shared", None)
    assert sdk.object_store.get_container_metadata(name).meta_temp_url_key is None
    assert sdk.object_store.get_container_metadata(f"{name}-2").read_ACL is None
    assert sdk.network.find_firewall_rule(name).action == "deny"
    assert not state["polystack_identity_application_credential.app"]["unrestricted"]


def test_a_port_ends_as_one_that_never_had_the_line(tf, recorded, project):
    network = project.sdk.network
    ours, theirs = (network.create_security_group(name=unique()).id for _ in range(2))

    def write(**ports):
        tf.write(
            typed("net", "network"),
            typed("plain", "network_port", network_id=NETWORK_ID),
            *(
                typed(label, "network_port", network_id=NETWORK_ID, **ports[label])
                for label in ports
            ),
        )

    def security(label):
        port = network.get_port(tf.state()[f"polystack_network_port.{label}"]["id"])
        return port.is_port_security_enabled, port.security_group_ids

    grouped, unguarded = {"security_group_ids": [ours]}, {"is_port_security_enabled": False}
    write(grouped=grouped, shared=grouped, unguarded=unguarded, guarded={})
    tf.apply()
    as_created_unguarded = security("unguarded")
    shared = tf.state()["polystack_network_port.shared"]["id"]
    network.update_port(shared, security_group_ids=[ours, theirs])

    write(grouped={}, shared={}, unguarded={}, guarded=unguarded)
    tf.apply()
    tf.assert_empty_plan()
    assert security("grouped") == security("unguarded") == security("plain")
    assert security("plain")[1]
    assert security("shared") == (True, [theirs])
    assert security("guarded") == as_created_unguarded


def test_empty_lists_on_create_mean_none(tf, recorded, project):
    subnet = {"network_id": NETWORK_ID, "cidr": "10.7.0.0/24", "ip_version": 4}
    server = {"name": "node", "image_name": "lab-ubuntu", "flavor_name": "m1.tiny"}
    tf.write(
        typed("net", "network"),
        typed("sub", "network_subnet", **subnet, allocation_pools=[], is_dhcp_enabled=False),
        typed("node", "compute_server", **server, networks=[]),
    )
    assert not tf.apply().warnings
    tf.assert_empty_plan()
    state = tf.state()
    subnet = project.sdk.network.get_subnet(state["polystack_network_subnet.sub"]["id"])
    assert subnet.allocation_pools == []
    assert recorded.seen("POST .*/servers$", '"networks":"none"')


def test_a_server_outlives_lines_that_come_and_go(tf, recorded):
    address = "polystack_compute_server.node"

    def write(**arguments):
        base = {
            "name": "node",
            "image_name": "lab-ubuntu",
            "flavor_name": "m1.tiny",
            "networks": [],
        }
        tf.write(
            typed("node", "compute_server", **base, **arguments),
            typed("disk", "block_storage_volume", size=1, **volume),
            generic("net", "network/network", {"name": "net"} | nulls),
        )

    volume, nulls = {}, {}
    write(user_data="#cloud-config\n")
    tf.apply()
    ids = {each: values["id"] for each, values in tf.state().items()}
    recorded.clear()

    volume = {"volume_type": "", "image_name": "", "scheduler_hints": {"same_host": None}}
    nulls = {"mtu": None, "is_port_security_enabled": None, "qos_policy_id": ""}
    write(block_device_mapping=[], scheduler_hints={"group": None}, config_drive=False)
    tf.apply().warning(STAYS, "user_data")
    tf.assert_empty_plan()
    write(user_data="#cloud-config\n")
    assert tf.apply().actions == {address: "update"}
    assert recorded.writes == []
    assert {each: values["id"] for each, values in tf.state().items()} == ids

    write(user_data="#cloud-config\n# another\n")
    assert tf.plan().actions == {address: "replace"}

    volume = {"availability_zone": "nvoa"}
    write(user_data="#cloud-config\n")
    tf.expect_error("plan", "nvoa", "The old object was left in place")
    volume = {}
    write(user_data="#cloud-config\n")


def test_replacing_a_key_pair_leaves_the_server_that_quotes_its_id(tf, recorded):
    server = {"name": "node", "image_name": "lab-ubuntu", "flavor_name": "m1.tiny", "networks": []}
    tf.write(
        typed("key", "compute_keypair", name=unique()),
        typed("node", "compute_server", **server, key_name=Raw("polystack_compute_keypair.key.id")),
    )
    tf.apply()
    replaced = tf.apply("-replace=polystack_compute_keypair.key")
    assert replaced.actions == {"polystack_compute_keypair.key": "replace"}
