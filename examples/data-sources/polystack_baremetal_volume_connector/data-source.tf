# Read a volume connector by its id
# By default, this needs a system administrator.

variable "id" {
  type = string
}

data "polystack_baremetal_volume_connector" "iscsi" {
  id = var.id
}

output "created_at" {
  value = data.polystack_baremetal_volume_connector.iscsi.created_at
}
