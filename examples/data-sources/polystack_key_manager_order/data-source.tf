# Read an order by its id

variable "order_id" {
  type = string
}

data "polystack_key_manager_order" "backups" {
  id = var.order_id
}

output "status" {
  value = data.polystack_key_manager_order.backups.status
}
