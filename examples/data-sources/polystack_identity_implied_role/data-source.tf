# Check that an implied role exists
# The plan fails if it does not.
# By default, this needs an administrator.

variable "prior_role_id" {
  type = string
}

variable "implied_role_id" {
  type = string
}

data "polystack_identity_implied_role" "billing_reads" {
  prior_role_id   = var.prior_role_id
  implied_role_id = var.implied_role_id
}
