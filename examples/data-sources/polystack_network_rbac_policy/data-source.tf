# Read an RBAC policy by its id

variable "policy_id" {
  type = string
}

data "polystack_network_rbac_policy" "partner" {
  id = var.policy_id
}
