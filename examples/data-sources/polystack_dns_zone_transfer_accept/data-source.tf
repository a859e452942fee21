# Read a zone transfer accept by its id

variable "accept_id" {
  type = string
}

data "polystack_dns_zone_transfer_accept" "campaign" {
  id = var.accept_id
}

output "status" {
  value = data.polystack_dns_zone_transfer_accept.campaign.status
}
