# Read an L7 rule by its id

variable "l7_policy_id" {
  type = string
}

variable "rule_id" {
  type = string
}

data "polystack_load_balancer_l7_rule" "api" {
  l7_policy_id = var.l7_policy_id
  id           = var.rule_id
}

output "operating_status" {
  value = data.polystack_load_balancer_l7_rule.api.operating_status
}
