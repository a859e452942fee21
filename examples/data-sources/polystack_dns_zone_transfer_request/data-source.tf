# Read a zone transfer request by its id

variable "request_id" {
  type = string
}

data "polystack_dns_zone_transfer_request" "campaign" {
  id = var.request_id
}

output "status" {
  value = data.polystack_dns_zone_transfer_request.campaign.status
}
