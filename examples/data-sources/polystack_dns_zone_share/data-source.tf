# Read a zone share by its id

variable "zone_id" {
  type = string
}

variable "share_id" {
  type = string
}

data "polystack_dns_zone_share" "partner" {
  zone_id = var.zone_id
  id      = var.share_id
}

output "created_at" {
  value = data.polystack_dns_zone_share.partner.created_at
}
