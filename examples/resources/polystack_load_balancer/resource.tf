# Spread HTTP over two servers
# Octavia takes one change at a time. The provider queues them, so you need no `depends_on`.

data "polystack_network_subnet" "private" {
  name = "private-subnet"
}

resource "polystack_load_balancer" "web" {
  name          = "web"
  vip_subnet_id = data.polystack_network_subnet.private.id
}

resource "polystack_load_balancer_listener" "http" {
  load_balancer_id = polystack_load_balancer.web.id
  protocol         = "HTTP"
  protocol_port    = 80
}

resource "polystack_load_balancer_pool" "web" {
  listener_id  = polystack_load_balancer_listener.http.id
  protocol     = "HTTP"
  lb_algorithm = "ROUND_ROBIN"
}

resource "polystack_load_balancer_member" "web" {
  for_each = toset(["10.0.0.11", "10.0.0.12"])

  pool_id       = polystack_load_balancer_pool.web.id
  address       = each.key
  protocol_port = 8080
}

resource "polystack_load_balancer_health_monitor" "web" {
  pool_id     = polystack_load_balancer_pool.web.id
  type        = "HTTP"
  delay       = 5
  timeout     = 3
  max_retries = 2
}
