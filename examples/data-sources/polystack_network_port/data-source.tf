# Find a port by its name

data "polystack_network_port" "database" {
  name = "database"
}

output "fixed_ips" {
  value = data.polystack_network_port.database.fixed_ips
}
