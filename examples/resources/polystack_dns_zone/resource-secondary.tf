# A copy of a zone that is kept elsewhere

resource "polystack_dns_zone" "corporate" {
  name    = "corporate.example."
  type    = "SECONDARY"
  masters = ["192.0.2.53"]
}
