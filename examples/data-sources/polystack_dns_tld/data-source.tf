# Find a top-level domain by its name
# By default, this needs an administrator.

data "polystack_dns_tld" "internal" {
  name = "internal"
}

output "tld_id" {
  value = data.polystack_dns_tld.internal.id
}
