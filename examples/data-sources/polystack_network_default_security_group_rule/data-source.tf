# Read a default security group rule by its id

variable "rule_id" {
  type = string
}

data "polystack_network_default_security_group_rule" "metrics" {
  id = var.rule_id
}

output "description" {
  value = data.polystack_network_default_security_group_rule.metrics.description
}
