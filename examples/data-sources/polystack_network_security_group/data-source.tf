# Find a group by its name

data "polystack_network_security_group" "web" {
  name = "web"
}

output "security_group_id" {
  value = data.polystack_network_security_group.web.id
}
