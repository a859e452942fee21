# Find a stack snapshot by its name

variable "stack_name" {
  type = string
}

variable "stack_id" {
  type = string
}

data "polystack_orchestration_stack_snapshot" "before_upgrade" {
  stack_name = var.stack_name
  stack_id   = var.stack_id
  name       = "before-upgrade"
}

output "snapshot_id" {
  value = data.polystack_orchestration_stack_snapshot.before_upgrade.id
}
