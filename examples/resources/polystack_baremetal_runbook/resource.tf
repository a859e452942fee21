# Reset a node's BIOS settings
# By default, this needs a system administrator.

resource "polystack_baremetal_runbook" "reset_bios" {
  name  = "CUSTOM_RESET_BIOS"
  steps = [{ order = 1, interface = "bios", step = "factory_reset", args = {} }]
}
