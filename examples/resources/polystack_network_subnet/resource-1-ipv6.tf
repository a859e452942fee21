# IPv6 with SLAAC

resource "polystack_network" "modern" {
  name = "modern"
}

resource "polystack_network_subnet" "modern" {
  network_id        = polystack_network.modern.id
  cidr              = "fd00:10:30::/64"
  ip_version        = 6
  ipv6_address_mode = "slaac"
  ipv6_ra_mode      = "slaac"
}
