# Offer a zone to another project

variable "partner_project_id" {
  description = "The other project's id."
  type        = string
}

resource "polystack_dns_zone" "campaign" {
  name  = "campaign.example."
  email = "hostmaster@campaign.example"
}

resource "polystack_dns_zone_transfer_request" "campaign" {
  zone_id           = polystack_dns_zone.campaign.id
  target_project_id = var.partner_project_id
}

output "key" {
  value     = polystack_dns_zone_transfer_request.campaign.key
  sensitive = true
}
