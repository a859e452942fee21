# Accept a zone that another project offers

variable "transfer_request_id" {
  description = "From the project that offers the zone."
  type        = string
}

variable "transfer_key" {
  description = "From the project that offers the zone."
  type        = string
  sensitive   = true
}

resource "polystack_dns_zone_transfer_accept" "campaign" {
  zone_transfer_request_id = var.transfer_request_id
  key                      = var.transfer_key
}
