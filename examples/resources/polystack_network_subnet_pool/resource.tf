# Cut subnets from one range

resource "polystack_network_subnet_pool" "teams" {
  name                  = "teams"
  prefixes              = ["10.64.0.0/16"]
  default_prefix_length = 24
}

resource "polystack_network" "research" {
  name = "research"
}

resource "polystack_network_subnet" "research" {
  network_id     = polystack_network.research.id
  subnet_pool_id = polystack_network_subnet_pool.teams.id
  ip_version     = 4
}
