# Find an address group by its name

data "polystack_network_address_group" "offices" {
  name = "offices"
}

output "addresses" {
  value = data.polystack_network_address_group.offices.addresses
}
