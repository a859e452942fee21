# Find a local IP by its name

data "polystack_network_local_ip" "cache" {
  name = "cache"
}

output "ip_id" {
  value = data.polystack_network_local_ip.cache.id
}
