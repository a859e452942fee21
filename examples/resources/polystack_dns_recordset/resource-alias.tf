# An alias

resource "polystack_dns_zone" "docs" {
  name  = "docs.example."
  email = "hostmaster@docs.example"
}

resource "polystack_dns_recordset" "help" {
  zone_id = polystack_dns_zone.docs.id
  name    = "help.${polystack_dns_zone.docs.name}"
  type    = "CNAME"
  records = ["pages.example.net."]
}
