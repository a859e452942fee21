# Check a health URL

data "polystack_network_subnet" "private" {
  name = "private-subnet"
}

resource "polystack_load_balancer" "site" {
  name          = "site"
  vip_subnet_id = data.polystack_network_subnet.private.id
}

resource "polystack_load_balancer_pool" "site" {
  name            = "site"
  loadbalancer_id = polystack_load_balancer.site.id
  protocol        = "HTTP"
  lb_algorithm    = "ROUND_ROBIN"
}

resource "polystack_load_balancer_health_monitor" "site" {
  name             = "healthz"
  pool_id          = polystack_load_balancer_pool.site.id
  type             = "HTTP"
  url_path         = "/healthz"
  expected_codes   = "200"
  delay            = 10
  timeout          = 5
  max_retries      = 2
  max_retries_down = 3
}
