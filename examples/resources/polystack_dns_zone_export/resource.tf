# Export a zone file

resource "polystack_dns_zone" "legacy" {
  name  = "legacy.example."
  email = "hostmaster@legacy.example"
}

resource "polystack_dns_zone_export" "legacy" {
  zone_id = polystack_dns_zone.legacy.id
}
