# A second network that must not take the default route

resource "polystack_network" "replication" {
  name = "replication"
}

resource "polystack_network_subnet" "replication" {
  network_id = polystack_network.replication.id
  cidr       = "10.31.0.0/24"
  ip_version = 4
  gateway_ip = ""
}
