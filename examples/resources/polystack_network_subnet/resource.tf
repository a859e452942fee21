# A subnet with name servers and a range for DHCP
# Addresses outside `allocation_pools` stay free for ports that ask for them.

resource "polystack_network" "office" {
  name = "office"
}

resource "polystack_network_subnet" "office" {
  name             = "office"
  network_id       = polystack_network.office.id
  cidr             = "10.30.0.0/24"
  ip_version       = 4
  dns_nameservers  = ["192.0.2.53", "192.0.2.54"]
  allocation_pools = [{ start = "10.30.0.100", end = "10.30.0.250" }]
}
