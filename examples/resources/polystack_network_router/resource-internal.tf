# Join two subnets, with no way out

locals {
  tiers = { frontend = "10.41.0.0/24", backend = "10.42.0.0/24" }
}

resource "polystack_network_router" "internal" {
  name = "internal"
}

resource "polystack_network" "tier" {
  for_each = local.tiers

  name = each.key
}

resource "polystack_network_subnet" "tier" {
  for_each = local.tiers

  network_id = polystack_network.tier[each.key].id
  cidr       = each.value
  ip_version = 4
}

resource "polystack_network_router_interface" "tier" {
  for_each = local.tiers

  router_id = polystack_network_router.internal.id
  subnet_id = polystack_network_subnet.tier[each.key].id
}
