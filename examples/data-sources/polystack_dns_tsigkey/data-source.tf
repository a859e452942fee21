# Find a TSIG key by its name
# By default, this needs an administrator.

data "polystack_dns_tsigkey" "transfers" {
  name = "signed-transfers"
}

output "tsigkey_id" {
  value = data.polystack_dns_tsigkey.transfers.id
}
