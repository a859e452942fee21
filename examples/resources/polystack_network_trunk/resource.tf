# Carry a second network as a VLAN
# Give the server the trunk's `port_id`, so that it starts after the trunk exists.

resource "polystack_network" "app" {
  name = "app"
}

resource "polystack_network_subnet" "app" {
  name       = "app"
  network_id = polystack_network.app.id
  cidr       = "10.20.0.0/24"
  ip_version = 4
}

resource "polystack_network_port" "parent" {
  name       = "parent"
  network_id = polystack_network.app.id
  fixed_ips  = [{ subnet_id = polystack_network_subnet.app.id }]
}

resource "polystack_network" "tagged" {
  name = "tagged"
}

resource "polystack_network_subnet" "tagged" {
  name       = "tagged"
  network_id = polystack_network.tagged.id
  cidr       = "10.20.0.0/24"
  ip_version = 4
}

resource "polystack_network_port" "child" {
  name       = "child"
  network_id = polystack_network.tagged.id
  fixed_ips  = [{ subnet_id = polystack_network_subnet.tagged.id }]
}

resource "polystack_network_trunk" "node" {
  name      = "node"
  port_id   = polystack_network_port.parent.id
  sub_ports = [{ port_id = polystack_network_port.child.id, segmentation_type = "vlan", segmentation_id = 100 }]
}
