"""What typed resources can say with no cloud."""

import pytest

from tests.harness import LoopbackServer, Raw, generic, typed

MODULE = """
variable "mtu" { default = 1400 }
resource "polystack_network" "net" {
  name = "web"
  mtu  = var.mtu
}
resource "polystack_network_subnet" "net" {
  network_id = polystack_network.net.id
  cidr       = data.polystack_network_subnet.other.cidr
  ip_version = 4
}
data "polystack_network_subnet" "other" { name = "other" }
resource "polystack_network_port" "node" {
  network_id = polystack_network.net.id
  fixed_ips  = [{ subnet_id = polystack_network_subnet.net.id }]
}
resource "polystack_compute_server" "node" {
  name        = "node"
  image_name  = "ubuntu"
  flavor_name = "m1.small"
  networks    = [{ port_id = polystack_network_port.node.id }]
}
"""
TEST = """
mock_provider "polystack" {}
run "apply" {
  assert {
    condition     = length(polystack_network_port.node.mac_address) > 0
    error_message = "The mock has no values."
  }
}
"""


def test_a_bare_mock_provider_gives_values(tf):
    tf.write(MODULE)
    tf.write(TEST, name="main.tftest.hcl")
    assert "1 passed, 0 failed" in tf.run("test", "-no-color").stdout


@pytest.mark.cli("tofu")
def test_slips_fail_before_any_request(tf):
    with LoopbackServer() as cloud:
        auth = {"auth_url": cloud.url, "username": "a", "password": "b", "project_id": "p"}
        tf.provider(auth=auth)
        tf.write(typed("a", "network", mtu="big"), typed("b", "network", nmae="web"))
        invalid = tf.validate(check=False)
        invalid.error("mtu", "number")
        invalid.error('Did you mean "name"')

        tf.write(
            typed("a", "network_subnet", cidr="10.0.0.0/24", ip_version=4),
            typed("b", "network_subnet", network_id="n", cidr="10.0.0/24", ip_version=4),
        )
        assert len(tf.validate().warnings) == 2
        refused = tf.plan(check=False)
        refused.error("network_id")
        refused.error("10.0.0/24")
        assert not cloud.requests


def test_a_nested_key_in_another_spelling_names_the_right_one(tf):
    server = {"name": "web", "image_id": "i", "flavor_id": "1"}
    unknown = Raw("polystack_network.net.id")
    tf.write(
        typed("net", "network"),
        typed("api", "compute_server", **server, networks=[{"uuid": unknown}]),
        typed(
            "go",
            "compute_server",
            **server,
            networks=[{"port_id": "p"}, {"network_id": unknown, "fixed_ip_v4": "10.0.0.5"}],
        ),
        typed("acl", "key_manager_secret_acl", secret_id="s", read={"project-access": False}),
    )
    invalid = tf.validate(check=False)
    invalid.error("networks[0]", '"uuid"', "`network_id`")
    invalid.error("networks[1]", '"fixed_ip_v4"', "`fixed_ip`")
    invalid.error('"project-access"', "`project_access`")
    assert len(invalid.errors) == 3


@pytest.mark.cli("tofu")
def test_what_is_missing_inside_a_value_fails_and_what_is_unknown_does_not(tf):
    unknown = Raw("polystack_network.net.id")
    server = {"name": "web", "image_id": "i", "flavor_id": "1"}
    acl = {"secret_id": "s", "read": {"users": ["u"]}}
    with LoopbackServer() as cloud:
        auth = {"auth_url": cloud.url, "username": "a", "password": "b", "project_id": "p"}
        tf.provider(auth=auth, check_quotas=False)
        groups = server | {"security_groups": ["web"]}
        tf.write(
            typed("net", "network"),
            typed("dropped", "compute_server", **server, networks=[{"net": "n"}]),
            typed("tag_only", "compute_server", **server, networks=[{"tag": "a"}]),
            typed("null", "network", tags=["a", None]),
            typed("open", "key_manager_secret_acl", **acl),
            typed("groups", "compute_server", **groups, networks=[{"port_id": unknown}]),
            generic("empty", "compute/server", server | {"networks": [{}]}),
            generic("null", "network/network", {"tags": ["a", None]}),
            generic("open", "key_manager/secret_acl", acl),
            generic("groups", "compute/server", groups | {"networks": [{"port": unknown}]}),
            typed("fine", "compute_server", **groups, networks=[{"network_id": unknown}]),
            typed("fine", "network", tags=["a", unknown]),
            generic("fine", "compute/server", groups | {"networks": [{"uuid": unknown}]}),
        )
        errors = tf.plan(check=False).errors
        assert not cloud.requests
    expected = {
        "dropped": "networks[0] sets nothing",
        "empty": "networks[0] sets nothing",
        "tag_only": "the id of a network or of a port",
        "null": "tags holds a null",
        "open": "access is needed",
        "groups": "`security_group_ids` on the port",
    }
    failed = {error.address for error in errors}
    assert len(failed) == 9, errors
    for address in failed:
        said = "".join(error.text for error in errors if error.address == address)
        assert expected[address.split(".")[1]] in said
