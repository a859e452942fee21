# A listener's pool, with sticky sessions

data "polystack_network_subnet" "private" {
  name = "private-subnet"
}

resource "polystack_load_balancer" "shop" {
  name          = "shop"
  vip_subnet_id = data.polystack_network_subnet.private.id
}

resource "polystack_load_balancer_listener" "http" {
  load_balancer_id = polystack_load_balancer.shop.id
  protocol         = "HTTP"
  protocol_port    = 80
}

resource "polystack_load_balancer_pool" "shop" {
  name                = "shop"
  listener_id         = polystack_load_balancer_listener.http.id
  protocol            = "HTTP"
  lb_algorithm        = "LEAST_CONNECTIONS"
  session_persistence = { type = "HTTP_COOKIE" }
}
