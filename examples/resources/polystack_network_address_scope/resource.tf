# Keep several pools from overlapping

resource "polystack_network_address_scope" "company" {
  name       = "company"
  ip_version = 4
}

resource "polystack_network_subnet_pool" "company" {
  name             = "company"
  prefixes         = ["10.96.0.0/16"]
  address_scope_id = polystack_network_address_scope.company.id
}
