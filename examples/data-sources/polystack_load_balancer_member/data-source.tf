# Find a member by its name

variable "pool_id" {
  type = string
}

data "polystack_load_balancer_member" "app" {
  pool_id = var.pool_id
  name    = "app-1"
}

output "operating_status" {
  value = data.polystack_load_balancer_member.app.operating_status
}
