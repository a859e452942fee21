# Read a zone export by its id

variable "export_id" {
  type = string
}

data "polystack_dns_zone_export" "legacy" {
  id = var.export_id
}

output "location" {
  value = data.polystack_dns_zone_export.legacy.location
}
