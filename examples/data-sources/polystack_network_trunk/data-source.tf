# Find a trunk by its name

data "polystack_network_trunk" "node" {
  name = "node"
}

output "trunk_id" {
  value = data.polystack_network_trunk.node.id
}
