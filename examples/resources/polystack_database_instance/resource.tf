# A MySQL server on your network

data "polystack_network" "private" {
  name = "private"
}

resource "polystack_database_instance" "orders" {
  name        = "orders"
  flavor_name = "m1.medium"
  volume      = { size = 10 }
  datastore   = { type = "mysql", version = "8.4" }
  nics        = [{ network_id = data.polystack_network.private.id }]
}
