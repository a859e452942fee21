# Find a runbook by its name
# By default, this needs a system administrator.

data "polystack_baremetal_runbook" "reset_bios" {
  name = "CUSTOM_RESET_BIOS"
}

output "runbook_id" {
  value = data.polystack_baremetal_runbook.reset_bios.id
}
