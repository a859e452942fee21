# Read a volume target by its id
# By default, this needs a system administrator.

variable "target_id" {
  type = string
}

data "polystack_baremetal_volume_target" "root" {
  id = var.target_id
}

output "created_at" {
  value = data.polystack_baremetal_volume_target.root.created_at
}
