# Check that a port accepts connections

data "polystack_network_subnet" "private" {
  name = "private-subnet"
}

resource "polystack_load_balancer" "postgres" {
  name          = "postgres"
  vip_subnet_id = data.polystack_network_subnet.private.id
}

resource "polystack_load_balancer_pool" "postgres" {
  name            = "postgres"
  loadbalancer_id = polystack_load_balancer.postgres.id
  protocol        = "TCP"
  lb_algorithm    = "ROUND_ROBIN"
}

resource "polystack_load_balancer_health_monitor" "postgres" {
  pool_id     = polystack_load_balancer_pool.postgres.id
  type        = "TCP"
  delay       = 5
  timeout     = 3
  max_retries = 2
}
