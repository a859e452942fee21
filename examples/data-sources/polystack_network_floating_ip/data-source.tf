# Find an address by its description

data "polystack_network_floating_ip" "web" {
  description = "web"
}

output "address" {
  value = data.polystack_network_floating_ip.web.floating_ip_address
}
