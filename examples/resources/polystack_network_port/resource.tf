# A fixed address with a security group

resource "polystack_network" "app" {
  name = "app"
}

resource "polystack_network_subnet" "app" {
  name       = "app"
  network_id = polystack_network.app.id
  cidr       = "10.20.0.0/24"
  ip_version = 4
}

resource "polystack_network_security_group" "database" {
  name = "database"
}

resource "polystack_network_port" "database" {
  name               = "database"
  network_id         = polystack_network.app.id
  fixed_ips          = [{ subnet_id = polystack_network_subnet.app.id, ip_address = "10.20.0.10" }]
  security_group_ids = [polystack_network_security_group.database.id]
}
