# A web server's whole firewall

resource "polystack_network_security_group" "web" {
  name = "web-servers"
}

resource "polystack_network_security_group_rules" "web" {
  security_group_id = polystack_network_security_group.web.id

  rules = concat(
    [
      { direction = "egress" },
      { direction = "egress", ether_type = "IPv6" },
      { direction = "ingress", remote_group_id = polystack_network_security_group.web.id },
      {
        description      = "SSH from the office"
        direction        = "ingress"
        protocol         = "tcp"
        port_range_min   = 22
        port_range_max   = 22
        remote_ip_prefix = "198.51.100.0/24"
      },
    ],
    [for port in [80, 443] : {
      direction      = "ingress"
      protocol       = "tcp"
      port_range_min = port
      port_range_max = port
    }],
  )
}
