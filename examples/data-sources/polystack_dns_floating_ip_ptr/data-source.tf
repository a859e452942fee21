# Read a reverse record

variable "region" {
  type = string
}

variable "floatingip_id" {
  type = string
}

data "polystack_dns_floating_ip_ptr" "mail" {
  region        = var.region
  floatingip_id = var.floatingip_id
}

output "ptrdname" {
  value = data.polystack_dns_floating_ip_ptr.mail.ptrdname
}
