# Find the external network

data "polystack_network" "public" {
  name               = "public"
  is_router_external = true
}

output "network_id" {
  value = data.polystack_network.public.id
}
