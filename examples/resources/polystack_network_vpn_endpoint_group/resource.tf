# The prefixes at the other site

resource "polystack_network_vpn_endpoint_group" "branch" {
  name      = "branch"
  type      = "cidr"
  endpoints = ["192.168.10.0/24", "192.168.11.0/24"]
}
