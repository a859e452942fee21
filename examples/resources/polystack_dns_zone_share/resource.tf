# Let another project add records

variable "partner_project_id" {
  description = "The other project's id."
  type        = string
}

resource "polystack_dns_zone" "apps" {
  name  = "apps.example."
  email = "hostmaster@apps.example"
}

resource "polystack_dns_zone_share" "partner" {
  zone_id           = polystack_dns_zone.apps.id
  target_project_id = var.partner_project_id
}
