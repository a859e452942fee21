# Boot a node from a volume
# Ironic changes targets only while the node is off.
# By default, this needs a system administrator.

variable "volume_id" {
  description = "The volume's id."
  type        = string
}

resource "polystack_baremetal_node" "r1n5" {
  name        = "r1n5"
  driver      = "redfish"
  power_state = "power off"
}

resource "polystack_baremetal_volume_target" "root" {
  node_id     = polystack_baremetal_node.r1n5.id
  volume_id   = var.volume_id
  volume_type = "iscsi"
  boot_index  = 0
}
