# A zone

resource "polystack_dns_zone" "shop" {
  name  = "shop.example."
  email = "hostmaster@shop.example"
  ttl   = 3600
}
