# The interface that a node boots from
# By default, this needs a system administrator.

variable "mac_address" {
  description = "The interface's MAC address."
  type        = string
}

resource "polystack_baremetal_node" "r1n2" {
  name   = "r1n2"
  driver = "redfish"
}

resource "polystack_baremetal_port" "boot" {
  node_id          = polystack_baremetal_node.r1n2.id
  address          = var.mac_address
  physical_network = "physnet1"
}
