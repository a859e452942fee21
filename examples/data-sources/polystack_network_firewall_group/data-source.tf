# Find a firewall group by its name

data "polystack_network_firewall_group" "dmz" {
  name = "dmz"
}

output "group_id" {
  value = data.polystack_network_firewall_group.dmz.id
}
