# Let TFTP through a router's NAT

resource "polystack_network_router" "boot" {
  name = "boot"
}

resource "polystack_network_conntrack_helper" "tftp" {
  router_id = polystack_network_router.boot.id
  helper    = "tftp"
  protocol  = "udp"
  port      = 69
}
