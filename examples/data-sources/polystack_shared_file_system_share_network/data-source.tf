# Find a share network by its name

data "polystack_shared_file_system_share_network" "private" {
  name = "private"
}

output "network_id" {
  value = data.polystack_shared_file_system_share_network.private.id
}
