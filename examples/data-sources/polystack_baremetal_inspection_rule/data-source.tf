# Read an inspection rule by its id
# By default, this needs a system administrator.

variable "rule_id" {
  type = string
}

data "polystack_baremetal_inspection_rule" "mark" {
  id = var.rule_id
}

output "description" {
  value = data.polystack_baremetal_inspection_rule.mark.description
}
