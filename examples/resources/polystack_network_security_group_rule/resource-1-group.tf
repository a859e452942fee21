# Let one group of servers reach another

resource "polystack_network_security_group" "app" {
  name = "app"
}

resource "polystack_network_security_group" "postgres" {
  name = "postgres"
}

resource "polystack_network_security_group_rule" "from_app" {
  security_group_id = polystack_network_security_group.postgres.id
  direction         = "ingress"
  protocol          = "tcp"
  port_range_min    = 5432
  port_range_max    = 5432
  remote_group_id   = polystack_network_security_group.app.id
}
