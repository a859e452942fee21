# Read an access rule by its id

variable "rule_id" {
  type = string
}

data "polystack_shared_file_system_access_rule" "readers" {
  id = var.rule_id
}

output "state" {
  value = data.polystack_shared_file_system_access_rule.readers.state
}
