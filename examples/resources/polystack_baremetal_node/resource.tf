# Enrol a machine
# `manageable` has Ironic check the BMC's credentials. `available` also wipes the disks, and offers the machine to users.
# By default, this needs a system administrator.

variable "password" {
  type      = string
  sensitive = true
}

resource "polystack_baremetal_node" "r1n1" {
  name            = "rack1-node1"
  driver          = "redfish"
  resource_class  = "baremetal-large"
  provision_state = "manageable"

  driver_info = {
    redfish_address  = "https://bmc-r1n1.example.com"
    redfish_username = "ironic"
  }
  sensitive_driver_info = { redfish_password = var.password }
}
