# A node's iSCSI initiator
# Ironic changes connectors only while the node is off.
# By default, this needs a system administrator.

resource "polystack_baremetal_node" "r1n4" {
  name        = "r1n4"
  driver      = "redfish"
  power_state = "power off"
}

resource "polystack_baremetal_volume_connector" "iscsi" {
  node_id      = polystack_baremetal_node.r1n4.id
  type         = "iqn"
  connector_id = "iqn.2025-01.com.example:r1n4"
}
