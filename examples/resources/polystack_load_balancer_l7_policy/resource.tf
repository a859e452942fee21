# Redirect HTTP to HTTPS
# A policy without rules matches nothing.

data "polystack_network_subnet" "private" {
  name = "private-subnet"
}

resource "polystack_load_balancer" "redirect" {
  name          = "redirect"
  vip_subnet_id = data.polystack_network_subnet.private.id
}

resource "polystack_load_balancer_listener" "http" {
  load_balancer_id = polystack_load_balancer.redirect.id
  protocol         = "HTTP"
  protocol_port    = 80
}

resource "polystack_load_balancer_l7_policy" "to_https" {
  name               = "to-https"
  listener_id        = polystack_load_balancer_listener.http.id
  action             = "REDIRECT_PREFIX"
  redirect_prefix    = "https://www.example.com"
  redirect_http_code = 301
}

resource "polystack_load_balancer_l7_rule" "everything" {
  l7_policy_id = polystack_load_balancer_l7_policy.to_https.id
  type         = "PATH"
  compare_type = "STARTS_WITH"
  rule_value   = "/"
}
