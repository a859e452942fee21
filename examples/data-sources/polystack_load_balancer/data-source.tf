# Find a load balancer by its name

data "polystack_load_balancer" "web" {
  name = "web"
}

output "vip_address" {
  value = data.polystack_load_balancer.web.vip_address
}
