# Web servers behind a load balancer, with a DNS name.

data "polystack_network_subnet" "subnet" {
  name = var.subnet
}

locals {
  subnet = data.polystack_network_subnet.subnet
  port   = 8080
}

resource "polystack_network_security_group" "security_group" {
  name = "www.${var.domain}"
}

resource "polystack_network_security_group_rule" "http_from_subnet" {
  security_group_id = polystack_network_security_group.security_group.id
  direction         = "ingress"
  protocol          = "tcp"
  port_range_min    = local.port
  port_range_max    = local.port
  remote_ip_prefix  = local.subnet.cidr
}

# A port of its own keeps a server's address when the server is replaced.
resource "polystack_network_port" "port" {
  count = var.servers

  network_id         = local.subnet.network_id
  fixed_ips          = [{ subnet_id = local.subnet.id }]
  security_group_ids = [polystack_network_security_group.security_group.id]
}

resource "polystack_compute_server" "server" {
  count = var.servers

  name        = "web-${count.index}.${var.domain}"
  image_name  = var.image
  flavor_name = var.flavor
  networks    = [{ port_id = polystack_network_port.port[count.index].id }]
  user_data   = <<-EOT
    #!/bin/sh
    mkdir -p /srv/www && hostname > /srv/www/index.html
    systemd-run python3 -m http.server --directory /srv/www ${local.port}
  EOT
}

# Octavia takes one change to a load balancer at a time. The provider queues them, so no depends_on is needed.
resource "polystack_load_balancer" "balancer" {
  name          = "www.${var.domain}"
  vip_subnet_id = local.subnet.id
}

resource "polystack_load_balancer_listener" "listener" {
  load_balancer_id = polystack_load_balancer.balancer.id
  protocol         = "HTTP"
  protocol_port    = 80
}

resource "polystack_load_balancer_pool" "pool" {
  listener_id  = polystack_load_balancer_listener.listener.id
  protocol     = "HTTP"
  lb_algorithm = "ROUND_ROBIN"
}

resource "polystack_load_balancer_member" "member" {
  count = var.servers

  pool_id       = polystack_load_balancer_pool.pool.id
  name          = polystack_compute_server.server[count.index].name
  address       = polystack_network_port.port[count.index].fixed_ips[0].ip_address
  protocol_port = local.port
}

resource "polystack_load_balancer_health_monitor" "monitor" {
  pool_id     = polystack_load_balancer_pool.pool.id
  type        = "HTTP"
  delay       = 5
  timeout     = 3
  max_retries = 2
}

resource "polystack_dns_zone" "zone" {
  name  = "${var.domain}."
  email = "hostmaster@${var.domain}"
}

resource "polystack_dns_recordset" "www" {
  zone_id = polystack_dns_zone.zone.id
  name    = "www.${var.domain}."
  type    = "A"
  records = [polystack_load_balancer.balancer.vip_address]
}

output "url" {
  value = "http://www.${var.domain}/"
}
