# Mail servers and an SPF policy
# A text with spaces needs double quotes of its own.

resource "polystack_dns_zone" "post" {
  name  = "post.example."
  email = "hostmaster@post.example"
}

resource "polystack_dns_recordset" "mx" {
  zone_id = polystack_dns_zone.post.id
  name    = polystack_dns_zone.post.name
  type    = "MX"
  records = ["10 mx1.example.net.", "20 mx2.example.net."]
}

resource "polystack_dns_recordset" "spf" {
  zone_id = polystack_dns_zone.post.id
  name    = polystack_dns_zone.post.name
  type    = "TXT"
  records = ["\"v=spf1 mx -all\""]
}
