# Find a port group by its name
# By default, this needs a system administrator.

data "polystack_baremetal_port_group" "bond0" {
  name = "r1n3-bond0"
}

output "group_id" {
  value = data.polystack_baremetal_port_group.bond0.id
}
