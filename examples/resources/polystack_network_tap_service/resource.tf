# A port that receives copied traffic

resource "polystack_network" "app" {
  name = "app"
}

resource "polystack_network_subnet" "app" {
  name       = "app"
  network_id = polystack_network.app.id
  cidr       = "10.20.0.0/24"
  ip_version = 4
}

resource "polystack_network_port" "analyser" {
  name       = "analyser"
  network_id = polystack_network.app.id
  fixed_ips  = [{ subnet_id = polystack_network_subnet.app.id }]
}

resource "polystack_network_tap_service" "analyser" {
  name    = "analyser"
  port_id = polystack_network_port.analyser.id
}
