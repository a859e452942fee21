# Read a security group rule by its id

variable "rule_id" {
  type = string
}

data "polystack_network_security_group_rule" "ssh" {
  id = var.rule_id
}

output "description" {
  value = data.polystack_network_security_group_rule.ssh.description
}
