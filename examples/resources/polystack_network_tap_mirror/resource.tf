# Copy incoming traffic into a GRE tunnel

resource "polystack_network" "app" {
  name = "app"
}

resource "polystack_network_subnet" "app" {
  name       = "app"
  network_id = polystack_network.app.id
  cidr       = "10.20.0.0/24"
  ip_version = 4
}

resource "polystack_network_port" "mirrored" {
  name       = "mirrored"
  network_id = polystack_network.app.id
  fixed_ips  = [{ subnet_id = polystack_network_subnet.app.id }]
}

resource "polystack_network_tap_mirror" "inbound" {
  name        = "inbound"
  port_id     = polystack_network_port.mirrored.id
  mirror_type = "gre"
  remote_ip   = "192.0.2.20"
  directions  = { IN = 101 }
}
