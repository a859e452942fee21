# Keep users from taking a domain
# By default, this needs an administrator.

resource "polystack_dns_blacklist" "intranet" {
  pattern     = "^([a-z0-9-]+\\.)*intranet\\.example\\.$"
  description = "Reserved for the company's own services"
}
