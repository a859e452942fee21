# Point a name at addresses

resource "polystack_dns_zone" "blog" {
  name  = "blog.example."
  email = "hostmaster@blog.example"
}

resource "polystack_dns_recordset" "www" {
  zone_id = polystack_dns_zone.blog.id
  name    = "www.${polystack_dns_zone.blog.name}"
  type    = "A"
  ttl     = 300
  records = ["192.0.2.10", "192.0.2.11"]
}
