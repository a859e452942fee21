# The nodes' network, and a security group that lets through only what is listed here.

data "polystack_network" "external" {
  name = var.external_network
}

resource "polystack_network" "nodes" {
  name = var.name
}

resource "polystack_network_subnet" "nodes" {
  name       = var.name
  network_id = polystack_network.nodes.id
  cidr       = var.cidr
  ip_version = 4
}

resource "polystack_network_router" "edge" {
  name                  = var.name
  external_gateway_info = { network_id = data.polystack_network.external.id }
}

resource "polystack_network_router_interface" "nodes" {
  router_id = polystack_network_router.edge.id
  subnet_id = polystack_network_subnet.nodes.id

  # The cloud controller adds a route to each node's pods, and those would block a destroy.
  force_destroy = true
}

resource "polystack_network_security_group" "nodes" {
  name                 = var.name
  delete_default_rules = true
}

resource "polystack_network_security_group_rule" "between_nodes" {
  for_each          = toset(["ingress", "egress"])
  security_group_id = polystack_network_security_group.nodes.id
  direction         = each.key
  remote_group_id   = polystack_network_security_group.nodes.id
}

resource "polystack_network_security_group_rule" "open" {
  for_each = {
    ssh      = { direction = "ingress", protocol = "tcp", port = 22, peer = var.admin_cidr }
    api      = { direction = "ingress", protocol = "tcp", port = 6443, peer = var.cidr }
    own_api  = { direction = "egress", protocol = "tcp", port = 6443, peer = "${local.api_address}/32" }
    metadata = { direction = "egress", protocol = "tcp", port = 80, peer = "169.254.169.254/32" }
    https    = { direction = "egress", protocol = "tcp", port = 443, peer = "0.0.0.0/0" }
    dns      = { direction = "egress", protocol = "udp", port = 53, peer = "0.0.0.0/0" }
    ntp      = { direction = "egress", protocol = "udp", port = 123, peer = "0.0.0.0/0" }
  }
  security_group_id = polystack_network_security_group.nodes.id
  description       = each.key
  direction         = each.value.direction
  protocol          = each.value.protocol
  port_range_min    = each.value.port
  port_range_max    = each.value.port
  remote_ip_prefix  = each.value.peer
}
