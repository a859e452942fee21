# Read a zone import by its id

variable "import_id" {
  type = string
}

data "polystack_dns_zone_import" "moved" {
  id = var.import_id
}

output "zone_id" {
  value = data.polystack_dns_zone_import.moved.zone_id
}
