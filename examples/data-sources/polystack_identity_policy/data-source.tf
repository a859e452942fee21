# Read a policy by its id
# By default, this needs an administrator.

variable "policy_id" {
  type = string
}

data "polystack_identity_policy" "reports" {
  id = var.policy_id
}
