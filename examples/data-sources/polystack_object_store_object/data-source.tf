# Find an object by its name

variable "container" {
  type = string
}

data "polystack_object_store_object" "settings" {
  container = var.container
  name      = "app/settings.json"
}

output "etag" {
  value = data.polystack_object_store_object.settings.etag
}
