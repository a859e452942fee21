"""An imported or moved object is treated as one that its configuration created."""

import hashlib

import pytest

from tests.harness import Raw, at, block, generic, typed, unique

SERVER = "polystack_compute_server.node"


def imported(address, import_id):
    return block("import", to=Raw(address), id=import_id)


def moved(old, new):
    return block("moved", **{"from": Raw(old), "to": Raw(new)})


@pytest.mark.cli("tofu")
def test_lines_that_are_deleted_after_an_import(tf, recorded, project):
    name, sdk = unique(), project.sdk
    sdk.object_store.create_container(name=name)
    sdk.object_store.set_container_metadata(name, read_ACL=".r:*")
    group = sdk.network.create_security_group(name=name).id
    every_port = {"security_group_id": group, "direction": "ingress", "protocol": "tcp"}
    every_port |= {"port_range_min": 1, "port_range_max": 65535}
    prefix = {"remote_ip_prefix": "10.0.0.0/8"}
    rule = sdk.network.create_security_group_rule(**every_port, **prefix).id
    net, pairs = sdk.network.create_network().id, [{"ip_address": "10.0.0.9"}]
    port = sdk.network.create_port(network_id=net, allowed_address_pairs=pairs).id

    def write(acl, prefix, pairs):
        tf.write(
            typed("box", "object_store_container", name=name, **acl),
            typed("rule", "network_security_group_rule", **every_port, **prefix),
            typed("port", "network_port", network_id=net, **pairs),
            imported("polystack_object_store_container.box", name),
            imported("polystack_network_security_group_rule.rule", rule),
            imported("polystack_network_port.port", port),
        )

    write({"read_acl": ".r:*"}, prefix, {"allowed_address_pairs": pairs})
    assert set(tf.apply().actions.values()) == {"import"}
    assert not tf.assert_empty_plan().warnings

    write({}, {}, {})
    plan = tf.plan()
    opened = plan.change("polystack_network_security_group_rule.rule")
    assert "remote_ip_prefix" not in opened["after_unknown"]
    applied = tf.apply(plan.file)
    assert applied.actions == {
        "polystack_object_store_container.box": "update",
        "polystack_network_security_group_rule.rule": "replace",
    }
    plan.warning("A value stays on the server", "allowed_address_pairs", "opens access")
    assert sdk.object_store.get_container_metadata(name).read_ACL is None
    assert sdk.network.get_port(port).allowed_address_pairs


@pytest.mark.cli("tofu")
def test_a_password_that_is_set_after_an_import_is_sent(tf, lab, proxy):
    user = lab.admin.sdk.identity.create_user(name=unique(), password=unique())
    tf.provider(**lab.admin.via(proxy.auth_url).settings)
    tf.write(
        typed("user", "identity_user", name=user.name, password="the-new-password"),
        imported("polystack_identity_user.user", user.id),
    )
    tf.apply()
    credentials = {"user": {"id": user.id, "password": "the-new-password"}}
    body = {"auth": {"identity": {"methods": ["password"], "password": credentials}}}
    assert lab.admin.sdk.identity.post("/auth/tokens", json=body).status_code == 201


@pytest.mark.cli("tofu")
def test_a_server_is_not_replaced_under_the_configuration_that_made_it(tf, lab, proxy):
    name, sdk = unique(), lab.admin.sdk
    image = {"name": name, "disk_format": "raw", "container_format": "bare", "data": "disk"}
    server = {"name": name, "flavor_name": "m1.tiny", "networks": [], "config_drive": False}
    server |= {"availability_zone": "nova:lab"}
    tf.provider(**lab.admin.via(proxy.auth_url).settings)
    tf.write(
        typed("old", "image", **image),
        typed("node", "compute_server", **server, image_id=Raw("polystack_image.old.id")),
    )
    assert not tf.apply().warnings
    node = tf.state()[SERVER]["id"]
    tf.forget(SERVER)

    # The cloud gives the image's name to a newer one.
    images = [
        typed("old", "image", **image | {"name": f"{name}-old"}),
        typed("new", "image", **image),
    ]
    tf.write(*images)
    tf.apply()
    tf.write(
        *images, typed("node", "compute_server", **server, image_name=name), imported(SERVER, node)
    )
    proxy.clear()
    tf.apply().warning("A name is recorded and not checked", name)
    tf.assert_empty_plan()
    assert proxy.writes == [] and sdk.compute.get_server(node).status == "ACTIVE"


@pytest.mark.cli("tofu")
def test_a_move_compares_what_no_read_shows_with_the_old_state(tf, recorded, project):
    sdk, script = project.sdk, "#cloud-config\n"
    nets = [sdk.network.create_network().id for _ in range(2)]
    sdk.network.create_subnet(network_id=nets[0], cidr="10.7.0.0/24", ip_version=4)
    disk = {"uuid": sdk.image.find_image("lab-ubuntu").id, "source_type": "image", "boot_index": 0}
    disk |= {"destination_type": "volume", "volume_size": 2, "delete_on_termination": True}
    made = {"name": "node", "flavor_id": sdk.compute.find_flavor("m1.tiny").id, "user_data": script}
    made |= {"networks": [{"network_id": nets[0]}], "block_device_mapping": [disk]}
    tf.write(typed("node", "compute_server", **made))
    tf.apply()
    address = tf.state()[SERVER]["primary_ipv4"]
    go_state = {
        "id": tf.state()[SERVER]["id"],
        "user_data": hashlib.sha1(script.encode()).hexdigest(),
        "network": [{"uuid": nets[0], "port": "", "fixed_ip_v4": address, "name": ""}],
        "block_device": [disk | {"volume_type": "", "guest_format": ""}],
    }
    old = "openstack_compute_instance_v2.node"

    def plan(**changes):
        tf.write_state(old, {"schema_version": 0, "attributes": go_state})
        tf.write(typed("node", "compute_server", **made | changes), moved(old, SERVER))
        return tf.plan()

    wrong = plan(
        networks=[{"network_id": nets[1]}],
        block_device_mapping=[disk | {"volume_size": 1}],
        user_data="#!/bin/sh\n",
    )
    causes = {path[0] for path in wrong.change(SERVER)["replace_paths"]}
    assert causes == {"block_device_mapping", "user_data"}
    edited = plan(
        networks=[{"network_id": nets[1]}], block_device_mapping=[disk | {"volume_size": 50}]
    )
    assert edited.actions == {SERVER: "update"}
    edited.warning("An interface is detached", address)
    right = plan()
    assert right.actions == {SERVER: "move"} and not right.warnings
    tf.apply(right.file)

    tf.write(typed("node", "compute_server", **made | {"name": "renamed"}))
    assert tf.apply().actions == {SERVER: "update"}
    tf.assert_empty_plan()


@pytest.mark.cli("tofu")
def test_a_rule_with_the_go_providers_zeros_stays_quiet(tf, recorded, project):
    group = project.sdk.network.create_security_group(name=unique()).id
    rule = {"security_group_id": group, "direction": "ingress", "ether_type": "IPv6"}
    rule |= {"protocol": "ipv6-icmp"}
    made = project.sdk.network.create_security_group_rule(**rule).id
    tf.write(
        typed("rule", "network_security_group_rule", **rule, port_range_min=0, port_range_max=0),
        imported("polystack_network_security_group_rule.rule", made),
    )
    tf.apply()
    assert not tf.assert_empty_plan().warnings
    assert recorded.writes == []


@pytest.mark.cli("tofu")
def test_a_generic_cluster_template_moves_to_its_own_resource(tf, lab, proxy):
    template = {"name": unique(), "coe": "kubernetes", "image_id": "lab-ubuntu"}
    address = "polystack_coe_cluster_template.template"
    tf.provider(**lab.member.via(proxy.auth_url).settings)
    tf.write(generic("template", "container_infrastructure_management/cluster_template", template))
    tf.apply()
    proxy.clear()
    tf.write(typed("template", "coe_cluster_template", **template), moved(at("template"), address))
    assert tf.apply().actions == {address: "move"}
    assert proxy.writes == []


@pytest.mark.cli("terraform")
def test_an_import_with_a_sensitive_value_and_part_of_a_map(tf, recorded, project):
    name, store = unique(), project.sdk.object_store
    store.create_container(name=name)
    store.set_container_metadata(name, ours="1", theirs="2")
    hidden = Raw(f'sensitive("{name}")')
    tf.write(
        typed("box", "object_store_container", name=hidden, metadata={"ours": "1"}),
        imported("polystack_object_store_container.box", name),
    )
    tf.apply()
    tf.assert_empty_plan()
    assert recorded.writes == []
