# The Kubernetes API: a load balancer in front of the control plane, with a name.

resource "polystack_load_balancer" "api" {
  name          = "${var.name}-api"
  vip_subnet_id = polystack_network_subnet.nodes.id
}

resource "polystack_network_floating_ip" "api" {
  count               = var.public_api ? 1 : 0
  floating_network_id = data.polystack_network.external.id
  port_id             = polystack_load_balancer.api.vip_port_id
}

locals {
  api_address = var.public_api ? polystack_network_floating_ip.api[0].floating_ip_address : polystack_load_balancer.api.vip_address
}

resource "polystack_load_balancer_listener" "api" {
  load_balancer_id = polystack_load_balancer.api.id
  protocol         = "TCP"
  protocol_port    = 6443

  # The nodes reach a public address through the router.
  allowed_cidrs = concat([var.admin_cidr, var.cidr], [
    for address in polystack_network_router.edge.external_gateway_info.external_fixed_ips :
    "${address.ip_address}/32" if !strcontains(address.ip_address, ":")
  ])
}

resource "polystack_load_balancer_pool" "api" {
  listener_id  = polystack_load_balancer_listener.api.id
  protocol     = "TCP"
  lb_algorithm = "ROUND_ROBIN"
}

resource "polystack_load_balancer_health_monitor" "api" {
  pool_id     = polystack_load_balancer_pool.api.id
  type        = "TCP"
  delay       = 5
  timeout     = 3
  max_retries = 2
}

resource "polystack_load_balancer_member" "api" {
  for_each      = var.control_planes
  pool_id       = polystack_load_balancer_pool.api.id
  name          = each.key
  address       = polystack_network_port.node[each.key].fixed_ips[0].ip_address
  protocol_port = 6443
}

resource "polystack_dns_zone" "cluster" {
  name  = "${var.domain}."
  email = "hostmaster@${var.domain}"
}

resource "polystack_dns_recordset" "api" {
  zone_id = polystack_dns_zone.cluster.id
  name    = "api.${var.domain}."
  type    = "A"
  records = [local.api_address]
}

output "api" {
  value = "https://api.${var.domain}:6443"
}
