# An LACP bond
# Ports join it with their `port_group_id`.
# By default, this needs a system administrator.

resource "polystack_baremetal_node" "r1n3" {
  name   = "r1n3"
  driver = "redfish"
}

resource "polystack_baremetal_port_group" "bond0" {
  name       = "r1n3-bond0"
  node_id    = polystack_baremetal_node.r1n3.id
  mode       = "802.3ad"
  properties = { miimon = "100" }
}
