# Read a secret ACL

variable "secret_id" {
  type = string
}

data "polystack_key_manager_secret_acl" "payroll" {
  secret_id = var.secret_id
}

output "read" {
  value = data.polystack_key_manager_secret_acl.payroll.read
}
