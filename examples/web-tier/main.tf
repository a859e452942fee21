# Web servers behind a load balancer, with a DNS name.

data "polystack_generic_resource" "subnet" {
  service    = "network"
  type       = "subnet"
  attributes = { name = var.subnet }
}

data "polystack_generic_resource" "image" {
  service    = "image"
  type       = "image"
  attributes = { name = var.image }
}

data "polystack_generic_resource" "flavor" {
  service    = "compute"
  type       = "flavor"
  attributes = { name = var.flavor }
}

locals {
  subnet = data.polystack_generic_resource.subnet.resource
  port   = 8080
}

resource "polystack_generic_resource" "security_group" {
  service    = "network"
  type       = "security_group"
  attributes = { name = "www.${var.domain}" }
}

resource "polystack_generic_resource" "http_from_subnet" {
  service = "network"
  type    = "security_group_rule"
  attributes = {
    security_group_id = polystack_generic_resource.security_group.id
    direction         = "ingress"
    protocol          = "tcp"
    port_range_min    = local.port
    port_range_max    = local.port
    remote_ip_prefix  = local.subnet.cidr
  }
}

# A port of its own keeps a server's address when the server is replaced.
resource "polystack_generic_resource" "port" {
  count   = var.servers
  service = "network"
  type    = "port"
  attributes = {
    network_id         = local.subnet.network_id
    fixed_ips          = [{ subnet_id = local.subnet.id }]
    security_group_ids = [polystack_generic_resource.security_group.id]
  }
}

resource "polystack_generic_resource" "server" {
  count   = var.servers
  service = "compute"
  type    = "server"
  attributes = {
    name      = "web-${count.index}.${var.domain}"
    image_id  = data.polystack_generic_resource.image.id
    flavor_id = data.polystack_generic_resource.flavor.id
    networks  = [{ port = polystack_generic_resource.port[count.index].id }]
  }
  sensitive_attributes = {
    user_data = base64encode(<<-EOT
      #!/bin/sh
      mkdir -p /srv/www && hostname > /srv/www/index.html
      systemd-run python3 -m http.server --directory /srv/www ${local.port}
    EOT
    )
  }
}

# Octavia takes one change to a load balancer at a time. The provider queues them, so no depends_on is needed.
resource "polystack_generic_resource" "balancer" {
  service = "load_balancer"
  type    = "load_balancer"
  attributes = {
    name          = "www.${var.domain}"
    vip_subnet_id = local.subnet.id
  }
}

resource "polystack_generic_resource" "listener" {
  service = "load_balancer"
  type    = "listener"
  attributes = {
    load_balancer_id = polystack_generic_resource.balancer.id
    protocol         = "HTTP"
    protocol_port    = 80
  }
}

resource "polystack_generic_resource" "pool" {
  service = "load_balancer"
  type    = "pool"
  attributes = {
    listener_id  = polystack_generic_resource.listener.id
    protocol     = "HTTP"
    lb_algorithm = "ROUND_ROBIN"
  }
}

resource "polystack_generic_resource" "member" {
  count   = var.servers
  service = "load_balancer"
  type    = "member"
  attributes = {
    pool_id       = polystack_generic_resource.pool.id
    name          = polystack_generic_resource.server[count.index].attributes.name
    address       = polystack_generic_resource.port[count.index].resource.fixed_ips[0].ip_address
    protocol_port = local.port
  }
}

resource "polystack_generic_resource" "monitor" {
  service = "load_balancer"
  type    = "health_monitor"
  attributes = {
    pool_id     = polystack_generic_resource.pool.id
    type        = "HTTP"
    delay       = 5
    timeout     = 3
    max_retries = 2
  }
}

resource "polystack_generic_resource" "zone" {
  service = "dns"
  type    = "zone"
  attributes = {
    name  = "${var.domain}."
    email = "hostmaster@${var.domain}"
  }
}

resource "polystack_generic_resource" "www" {
  service = "dns"
  type    = "recordset"
  attributes = {
    zone_id = polystack_generic_resource.zone.id
    name    = "www.${var.domain}."
    type    = "A"
    records = [polystack_generic_resource.balancer.resource.vip_address]
  }
}

output "url" {
  value = "http://www.${var.domain}/"
}
