# Serve shares on your own subnet

data "polystack_network_subnet" "private" {
  name = "private-subnet"
}

resource "polystack_shared_file_system_share_network" "private" {
  name              = "private"
  neutron_net_id    = data.polystack_network_subnet.private.network_id
  neutron_subnet_id = data.polystack_network_subnet.private.id
}
