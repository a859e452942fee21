# Find a database by its name

variable "instance_id" {
  type = string
}

data "polystack_database" "posts" {
  instance_id = var.instance_id
  name        = "posts"
}

output "database_id" {
  value = data.polystack_database.posts.id
}
