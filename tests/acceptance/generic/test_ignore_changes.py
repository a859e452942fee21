"""Apply writes what the plan showed, so never what `ignore_changes` names."""

import pytest

from tests.harness import at, eventually, generic, ignoring, ref, unique


def test_an_edit_leaves_ignored_values_as_someone_else_set_them(tf, form, lab):
    name, sdk = unique(), lab.member.sdk
    first, newer = (sdk.image.find_image(image).id for image in ("lab-ubuntu", "lab-coreos"))
    tf.provider(**lab.member.settings)

    def write(label, image, metadata):
        port = {
            "network_id": ref("net"),
            "name": label,
            "description": "ours",
            "allowed_address_pairs": [],
        }
        server = {
            "name": label,
            "image_id": image,
            "flavor_id": "1",
            "networks": "none",
            "metadata": metadata,
        }
        form.write(
            form.resource("net", "network/network", {"name": name}),
            form.ignoring(
                form.resource("port", "network/port", port), "description", "allowed_address_pairs"
            ),
            form.ignoring(
                form.resource("server", "compute/server", server), "flavor_id", "image_id"
            ),
        )

    write(name, first, {"kept": "1"})
    tf.apply()
    port, server = (tf.state()[form.at(label)]["id"] for label in ("port", "server"))
    pairs = [{"ip_address": "10.0.0.9"}]
    sdk.network.update_port(port, description="theirs", allowed_address_pairs=pairs)
    sdk.compute.resize_server(server, "2")
    eventually(lambda: sdk.compute.get_server(server).status == "VERIFY_RESIZE")
    sdk.compute.confirm_server_resize(server)
    eventually(lambda: sdk.compute.get_server(server).status == "ACTIVE")

    write(f"{name}-2", newer, {"kept": "1", "added": "2"})
    assert tf.apply().actions == {form.at("port"): "update", form.at("server"): "update"}
    write(f"{name}-2", newer, {"kept": "1"})
    assert tf.apply().actions == {form.at("server"): "update"}

    live = sdk.network.get_port(port)
    assert (live.name, live.description) == (f"{name}-2", "theirs")
    assert [pair["ip_address"] for pair in live.allowed_address_pairs] == ["10.0.0.9"]
    live = sdk.compute.get_server(server)
    assert (live.name, live.metadata) == (f"{name}-2", {"kept": "1"})
    assert (live.flavor.original_name, live.image.id) == ("m1.small", first)
    tf.assert_empty_plan()


@pytest.mark.cli("tofu")
def test_editing_a_limit_keeps_the_size_of_an_autoscaled_node_group(tf, lab):
    name, magnum = unique(), lab.member.sdk.container_infrastructure_management
    tf.provider(**lab.member.settings)
    template = {
        "name": name,
        "coe": "kubernetes",
        "image_id": "lab-ubuntu",
        "flavor_id": "m1.small",
        "master_flavor_id": "m1.small",
        "external_network_id": "public",
    }

    def write(most):
        cluster = {"name": name, "cluster_template_id": ref("template"), "keypair": "lab-key"}
        group = {"cluster_id": ref("cluster"), "name": "pool", "node_count": 1}
        tf.write(
            generic("template", "magnum/cluster_template", template),
            generic("cluster", "magnum/cluster", cluster),
            ignoring(
                generic("group", "magnum/node_group", group | {"max_node_count": most}),
                "node_count",
            ),
        )

    write(5)
    tf.apply()
    cluster = f"/clusters/{tf.state()[at('cluster')]['id']}"

    def group():
        return magnum.get(f"{cluster}/nodegroups/pool", microversion="1.10").json()

    resize = {"node_count": 4, "nodegroup": "pool"}
    assert magnum.post(f"{cluster}/actions/resize", json=resize, microversion="1.10").ok
    eventually(lambda: (group()["node_count"], group()["status"]) == (4, "UPDATE_COMPLETE"))

    write(8)
    assert tf.apply().actions == {at("group"): "update"}
    assert (group()["node_count"], group()["max_node_count"]) == (4, 8)
    tf.assert_empty_plan()
