# Find a subnet pool by its name

data "polystack_network_subnet_pool" "teams" {
  name = "teams"
}

output "pool_id" {
  value = data.polystack_network_subnet_pool.teams.id
}
