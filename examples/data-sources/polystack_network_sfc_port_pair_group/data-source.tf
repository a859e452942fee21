# Find an SFC port pair group by its name

data "polystack_network_sfc_port_pair_group" "detector" {
  name = "detector"
}

output "group_id" {
  value = data.polystack_network_sfc_port_pair_group.detector.id
}
