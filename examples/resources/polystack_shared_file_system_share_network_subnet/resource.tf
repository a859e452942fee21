# Use another subnet in one zone

variable "availability_zone" {
  type = string
}

data "polystack_network_subnet" "private" {
  name = "private-subnet"
}

resource "polystack_shared_file_system_share_network" "zoned" {
  name = "zoned"
}

resource "polystack_shared_file_system_share_network_subnet" "zone" {
  share_network_id  = polystack_shared_file_system_share_network.zoned.id
  availability_zone = var.availability_zone
  neutron_net_id    = data.polystack_network_subnet.private.network_id
  neutron_subnet_id = data.polystack_network_subnet.private.id
}
