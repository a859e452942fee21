"""What typed resources can say with no cloud."""

import pytest

from tests.harness import LoopbackServer, typed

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
