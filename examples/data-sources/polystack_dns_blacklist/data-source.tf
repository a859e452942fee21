# Read a blacklist by its id
# By default, this needs an administrator.

variable "blacklist_id" {
  type = string
}

data "polystack_dns_blacklist" "intranet" {
  id = var.blacklist_id
}

output "description" {
  value = data.polystack_dns_blacklist.intranet.description
}
