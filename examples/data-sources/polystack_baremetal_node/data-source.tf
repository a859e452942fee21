# Find a node by its name
# By default, this needs a system administrator.

data "polystack_baremetal_node" "r1n1" {
  name = "rack1-node1"
}

output "provision_state" {
  value = data.polystack_baremetal_node.r1n1.provision_state
}
