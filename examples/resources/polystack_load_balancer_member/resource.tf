# Put a server in a pool
# Set `weight = 0` to drain it: it keeps its connections and gets no new ones.

data "polystack_network_subnet" "private" {
  name = "private-subnet"
}

resource "polystack_load_balancer" "app" {
  name          = "app"
  vip_subnet_id = data.polystack_network_subnet.private.id
}

resource "polystack_load_balancer_pool" "app" {
  name            = "app"
  loadbalancer_id = polystack_load_balancer.app.id
  protocol        = "HTTP"
  lb_algorithm    = "ROUND_ROBIN"
}

resource "polystack_compute_server" "app" {
  name        = "app-1"
  image_name  = "ubuntu-24.04"
  flavor_name = "m1.small"
  networks    = [{ network_id = data.polystack_network_subnet.private.network_id }]
}

resource "polystack_load_balancer_member" "app" {
  pool_id       = polystack_load_balancer_pool.app.id
  name          = "app-1"
  address       = polystack_compute_server.app.primary_ipv4
  protocol_port = 8080
}
