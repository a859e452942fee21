"""A server on a port, edited as its users would, and the plans that they would read."""

import re

import pytest

from tests.harness import Raw, typed, unique, with_lifecycle

SERVER = "polystack_compute_server.node"
PORT = "polystack_network_port.node"
FOOTING = """
resource "polystack_network" "net" { name = "net" }
resource "polystack_network_subnet" "net" {
  network_id = polystack_network.net.id
  cidr       = "10.7.0.0/24"
  ip_version = 4
}
resource "polystack_network_port" "node" {
  network_id = polystack_network.net.id
  fixed_ips  = [{ subnet_id = polystack_network_subnet.net.id }]
}
"""


def server(**changes):
    arguments = {
        "name": "node",
        "image_name": "lab-ubuntu",
        "flavor_name": "m1.tiny",
        "networks": [{"port_id": Raw(f"{PORT}.id")}],
        "user_data": Raw(f'"#cloud-config\\n# ${{{PORT}.fixed_ips[0].ip_address}}\\n"'),
    }
    return typed("node", "compute_server", **(arguments | changes))


def lines_of(plan):
    """From the resource's heading to its closing brace."""
    return re.search(rf"  # {re.escape(SERVER)} .*?\n    }}\n", plan.text, re.DOTALL)[
        0
    ].splitlines()


def test_plans_are_short_and_mark_what_replaces(tf, recorded, project):
    tf.write(FOOTING, server())
    tf.apply()
    tf.assert_empty_plan()

    tf.write(FOOTING, server(name="renamed"))
    renamed = tf.plan()
    assert renamed.actions == {SERVER: "update"} and len(lines_of(renamed)) <= 15, renamed.text

    tf.write(FOOTING, server(flavor_name="m1.small"))
    resized = tf.plan()
    assert resized.actions == {SERVER: "update"} and len(lines_of(resized)) <= 25, resized.text
    tf.apply(resized.file)
    state = tf.state()[SERVER]
    assert project.sdk.compute.get_server(state["id"]).flavor.original_name == "m1.small"

    tf.write(FOOTING, server(flavor_name="m1.small", config_drive=True))
    marked = [line for line in lines_of(tf.plan()) if "# forces replacement" in line]
    assert len(marked) == 1 and "config_drive" in marked[0]


@pytest.mark.cli("tofu")
def test_names_stand_for_ids(tf, recorded, project):
    tf.write(FOOTING, server())
    tf.apply()
    state = tf.state()[SERVER]
    by_id = {"image_name": None, "flavor_name": None} | {
        name: state[name] for name in ("image_id", "flavor_id")
    }
    recorded.clear()
    for arguments in (by_id, {}):
        tf.write(FOOTING, server(**arguments))
        assert tf.apply().actions == {SERVER: "update"}
    assert not recorded.writes

    tf.write(FOOTING, server(image_name="lab-ubunut"))
    tf.expect_error("apply", "image_name", '"lab-ubunut"', "Nothing was changed")
    assert not recorded.writes

    image = project.sdk.image.create_image(unique("image"), data=b"disk", disk_format="raw")
    try:
        ignoring = with_lifecycle(server(image_name=image.name), ignore_changes=[Raw("image_name")])
        tf.write(FOOTING, ignoring)
        tf.assert_empty_plan()
    finally:
        project.sdk.image.delete_image(image)

    compute = project.sdk.compute
    compute.resize_server(state["id"], compute.find_flavor("m1.small").id)
    compute.wait_for_server(compute.get_server(state["id"]), "VERIFY_RESIZE", interval=0.3)
    compute.confirm_server_resize(state["id"])
    compute.wait_for_server(compute.get_server(state["id"]), "ACTIVE", interval=0.3)
    drifted = tf.plan()
    assert '"m1.small" -> "m1.tiny"' in drifted.text
    tf.apply(drifted.file)
    assert compute.get_server(state["id"]).flavor.original_name == "m1.tiny"
