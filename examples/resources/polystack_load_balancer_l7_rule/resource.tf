# Send /api to a pool of its own

data "polystack_network_subnet" "private" {
  name = "private-subnet"
}

resource "polystack_load_balancer" "portal" {
  name          = "portal"
  vip_subnet_id = data.polystack_network_subnet.private.id
}

resource "polystack_load_balancer_listener" "http" {
  load_balancer_id = polystack_load_balancer.portal.id
  protocol         = "HTTP"
  protocol_port    = 80
}

resource "polystack_load_balancer_pool" "api" {
  loadbalancer_id = polystack_load_balancer.portal.id
  protocol        = "HTTP"
  lb_algorithm    = "ROUND_ROBIN"
}

resource "polystack_load_balancer_l7_policy" "api" {
  listener_id      = polystack_load_balancer_listener.http.id
  action           = "REDIRECT_TO_POOL"
  redirect_pool_id = polystack_load_balancer_pool.api.id
}

resource "polystack_load_balancer_l7_rule" "api" {
  l7_policy_id = polystack_load_balancer_l7_policy.api.id
  type         = "PATH"
  compare_type = "STARTS_WITH"
  rule_value   = "/api"
}
