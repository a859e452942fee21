# Find a subnet by its name

data "polystack_network_subnet" "office" {
  name = "office"
}

output "cidr" {
  value = data.polystack_network_subnet.office.cidr
}
