# Allow zones under a top-level domain
# Once there is one, Designate refuses zones under any that is not listed. This needs an administrator.

resource "polystack_dns_tld" "internal" {
  name = "internal"
}
