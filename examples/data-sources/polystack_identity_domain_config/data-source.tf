# Read a domain config
# By default, this needs an administrator.

variable "domain_id" {
  type = string
}

data "polystack_identity_domain_config" "staff" {
  domain_id = var.domain_id
}

output "identity" {
  value = data.polystack_identity_domain_config.staff.identity
}
