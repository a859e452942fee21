"""Null, `optional()` variables, `ignore_changes` and sensitive values in a real module."""

import json

import pytest

from tests.harness import unique

PORT = "polystack_network_port.node"
MODULE = """
variable "port" {
  type = object({
    name        = optional(string)
    description = optional(string)
    tags        = optional(set(string))
    groups      = optional(list(string))
    pairs       = optional(list(object({ ip_address = string, mac_address = optional(string) })))
  })
}
variable "mtu" { default = null }
variable "note" {
  sensitive = true
  default   = null
}
resource "polystack_network" "net" {
  mtu         = var.mtu
  description = var.note
}
resource "polystack_network_subnet" "net" {
  network_id = polystack_network.net.id
  cidr       = "10.7.0.9/24"
  ip_version = 4
  gateway_ip = ""
}
resource "polystack_network_subnet" "slaac" {
  network_id        = polystack_network.net.id
  cidr              = "2001:db8:7::/64"
  ip_version        = 6
  ipv6_address_mode = "slaac"
  ipv6_ra_mode      = "slaac"
}
resource "polystack_network_port" "node" {
  network_id            = polystack_network_subnet.slaac.network_id
  fixed_ips             = [{ subnet_id = polystack_network_subnet.net.id }]
  name                  = var.port.name
  description           = var.port.description
  tags                  = var.port.tags
  security_group_ids    = var.port.groups
  allowed_address_pairs = var.port.pairs
  lifecycle {
    ignore_changes = [name]
  }
}
"""


def test_unsetting_empties_only_what_a_create_would_leave_empty(tf, recorded, project):
    def variables(**values):
        tf.write(json.dumps(values), name="terraform.tfvars.json")

    network, note = project.sdk.network, unique("note")
    tf.write(MODULE)
    pairs = [{"ip_address": "10.7.0.200", "mac_address": "fa:16:3e:00:00:09"}]
    port = {"name": "ours", "description": "ours", "tags": ["a"], "pairs": pairs}
    variables(port=port, mtu=1400, note=note)
    created = tf.plan()
    assert note not in created.text and not tf.apply(created.file).warnings
    tf.assert_empty_plan()
    state = tf.state()
    assert [len(state[PORT][name]) for name in ("fixed_ips", "all_fixed_ips")] == [1, 2]
    assert network.get_subnet(state["polystack_network_subnet.net"]["id"]).gateway_ip is None

    def shown():
        return network.get_port(state[PORT]["id"])

    groups = shown().security_group_ids
    network.update_port(state[PORT]["id"], name="theirs", description="theirs")
    variables(port={"pairs": [{"ip_address": "10.7.0.200"}]}, note=note)
    unset = tf.plan()
    assert unset.actions == {PORT: "update"} and note not in unset.text
    tf.apply(unset.file)
    after = shown()
    assert (after.name, after.description, after.tags) == ("theirs", "theirs", [])
    assert after.allowed_address_pairs[0]["mac_address"] == after.mac_address
    assert after.security_group_ids == groups != []
    assert network.get_network(after.network_id).mtu == 1400
    tf.assert_empty_plan()

    variables(port={"description": "", "groups": []}, note=note)
    tf.apply()
    after = shown()
    assert (after.description, after.security_group_ids, after.allowed_address_pairs) == (
        "",
        [],
        [],
    )
    tf.assert_empty_plan()


@pytest.mark.cli("tofu")
def test_a_write_only_secret_is_in_no_plan_or_state(tf, recorded, project):
    secret, name = unique("secret"), unique("credential")
    tf.write(f"""
resource "polystack_identity_application_credential" "app" {{
  name              = "{name}"
  secret_wo         = "{secret}"
  secret_wo_version = 1
}}
""")
    tf.apply()
    tf.assert_empty_plan()
    assert recorded.seen("POST .*application_credentials", secret)
    assert secret not in tf.state_file.read_text()
