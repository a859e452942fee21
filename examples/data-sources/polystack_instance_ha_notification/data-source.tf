# Read a notification by its id
# By default, this needs an administrator.

variable "notification_id" {
  type = string
}

data "polystack_instance_ha_notification" "drill" {
  id = var.notification_id
}

output "status" {
  value = data.polystack_instance_ha_notification.drill.status
}
