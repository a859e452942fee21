"""Only an edit replaces: not a read, a hidden field, a null or a neighbour's update."""

import pytest

from tests.harness import Raw, Response, at, block, eventually, faults, generic, ref, unique

pytestmark = pytest.mark.cli("tofu")


def test_a_shelved_server_and_the_dependants_of_an_edited_port_stay(tf, form, lab):
    name, sdk = unique(), lab.member.sdk
    image = sdk.image.find_image("lab-ubuntu").id
    tf.provider(**lab.member.settings)

    def write(description):
        address = ref("port", "resource.fixed_ips[0].ip_address")
        server = {"name": name, "image_id": image, "flavor_id": "1", "availability_zone": "nova"}
        server |= {"networks": "none", "user_data": Raw(f"base64encode({address})")}
        rule = {
            "security_group_id": ref("group"),
            "direction": "ingress",
            "remote_ip_prefix": address,
        }
        port = {"network_id": sdk.network.find_network("private").id, "description": description}
        form.write(
            form.resource("port", "network/port", port),
            form.resource("server", "compute/server", server),
            form.resource("group", "network/security_group", {"name": name}),
            form.resource("rule", "network/security_group_rule", rule),
        )

    write("first")
    tf.apply()
    server = tf.state()[form.at("server")]["id"]
    sdk.compute.shelve_server(server)
    eventually(lambda: sdk.compute.get_server(server).status == "SHELVED_OFFLOADED")

    write("second")
    plan = tf.plan()
    assert plan.actions == {form.at("port"): "update"}
    plan.warning('"availability_zone"', '"nova"', '""', "-replace")
    unknown = form.shown(plan.change(form.at("port"))["after_unknown"])
    assert {key for key, value in unknown.items() if value is True} >= {"updated_at"}
    assert not {"mac_address", "created_at", "fixed_ips"} & {
        key for key in unknown if unknown[key] is True
    }


def test_what_policy_or_a_failed_discovery_hides_is_not_drift(tf, form, lab, project, proxy):
    name = unique()
    form.write(
        form.resource("net", "network/network", {"name": name, "provider_network_type": "vxlan"}),
        form.resource("group", "compute/server_group", {"name": name, "policy": "soft-affinity"}),
    )
    with lab.colleague(project, "admin") as administrator:
        tf.provider(**administrator.settings)
        tf.apply()
    tf.provider(**project.via(proxy.auth_url).settings)
    refused = proxy.inject(faults.reply(Response(403)), r"^GET /(v2\.1/?)?$", times=None)
    plan = tf.assert_empty_plan()
    assert refused.fired
    assert form.shown(plan.change(form.at("net"))["after"])["provider_network_type"] == "vxlan"


def test_a_null_or_a_group_replaces_no_volume_and_a_null_does_replace_a_rule(tf, lab):
    name, sdk = unique(), lab.admin.sdk
    tf.provider(**lab.admin.settings)

    def write(volume, project_id, port):
        group = {"name": name, "group_type": ref("group_type"), "volume_types": [ref("type")]}
        rule = {
            "direction": "ingress",
            "protocol": "tcp",
            "port_range_min": port,
            "port_range_max": port,
        }
        tf.write(
            generic("type", "block_storage/type", {"name": name}),
            generic("group_type", "block_storage/group_type", {"name": name}),
            generic("group", "block_storage/group", group),
            generic(
                "volume",
                "block_storage/volume",
                {"size": 1, "volume_type": ref("type", "resource.name")} | volume,
            ),
            generic("secgroup", "network/security_group", {"name": name, "project_id": project_id}),
            generic(
                "rule", "network/security_group_rule", rule | {"security_group_id": ref("secgroup")}
            ),
        )

    write({"availability_zone": "nova"}, lab.admin.project_id, 22)
    tf.apply()
    write({"availability_zone": None, "group_id": ref("group")}, None, None)
    run = tf.apply()
    assert run.actions == {at("volume"): "update", at("secgroup"): "update", at("rule"): "replace"}
    run.warning('"availability_zone"', "no update can change it", "-replace")
    state = tf.state()
    assert (
        sdk.block_storage.get_volume(state[at("volume")]["id"]).group_id == state[at("group")]["id"]
    )
    tf.assert_empty_plan()


@pytest.mark.cli("tofu", "terraform")
def test_an_unknown_value_that_turns_out_unchanged_applies_over_another_spelling(tf, lab):
    name, network = unique(), lab.member.sdk.network
    group = network.create_security_group(name=name, description="theirs")
    network.set_tags(group, ["a", "b"])
    tf.provider(**lab.member.settings)
    tf.write(
        block("import", to=Raw(at("group")), id=f"network/security_group/{group.id}"),
        block("resource", "terraform_data", "later", input=name),
        generic(
            "group",
            "network/security_group",
            {"name": Raw("terraform_data.later.output"), "tags": ["b", "a"]},
        ),
    )
    tf.apply()
    assert network.get_security_group(group).description == "theirs"
    tf.assert_empty_plan()
