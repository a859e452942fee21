# Find a zone by its name

data "polystack_dns_zone" "shop" {
  name = "shop.example."
}

output "zone_id" {
  value = data.polystack_dns_zone.shop.id
}
