# Find a metadata object by its name

variable "namespace_name" {
  type = string
}

data "polystack_image_metadef_object" "schedule" {
  namespace_name = var.namespace_name
  name           = "Schedule"
}

output "object_id" {
  value = data.polystack_image_metadef_object.schedule.id
}
