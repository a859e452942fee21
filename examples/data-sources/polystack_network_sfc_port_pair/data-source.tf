# Find an SFC port pair by its name

data "polystack_network_sfc_port_pair" "firewall" {
  name = "firewall"
}

output "pair_id" {
  value = data.polystack_network_sfc_port_pair.firewall.id
}
