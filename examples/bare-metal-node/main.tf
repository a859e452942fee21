# Enrols a machine in Ironic, has its controller's credentials checked, and records its network cards.

resource "polystack_baremetal_node" "node" {
  name           = var.name
  driver         = var.driver
  resource_class = "baremetal-large"
  properties     = { cpu_arch = "x86_64" }
  traits         = ["HW_CPU_X86_VMX"]
  driver_info = {
    redfish_address  = var.bmc_url
    redfish_username = var.bmc_username
  }
  sensitive_driver_info = { redfish_password = var.bmc_password }

  # Once the ports exist, change this to "available": Ironic then cleans the machine and offers it for use.
  provision_state = "manageable"
}

resource "polystack_baremetal_port" "port" {
  for_each = toset(var.mac_addresses)

  node_id        = polystack_baremetal_node.node.id
  address        = each.key
  is_pxe_enabled = each.key == var.mac_addresses[0]
}

output "node_id" {
  value = polystack_baremetal_node.node.id
}
