# Find a user by its name

variable "instance_id" {
  type = string
}

data "polystack_database_user" "app" {
  instance_id = var.instance_id
  name        = "app"
}

output "user_id" {
  value = data.polystack_database_user.app.id
}
