# Copy a port's traffic to an analyser

resource "polystack_network" "app" {
  name = "app"
}

resource "polystack_network_subnet" "app" {
  name       = "app"
  network_id = polystack_network.app.id
  cidr       = "10.20.0.0/24"
  ip_version = 4
}

resource "polystack_network_port" "watched" {
  name       = "watched"
  network_id = polystack_network.app.id
  fixed_ips  = [{ subnet_id = polystack_network_subnet.app.id }]
}

resource "polystack_network_port" "recorder" {
  name       = "recorder"
  network_id = polystack_network.app.id
  fixed_ips  = [{ subnet_id = polystack_network_subnet.app.id }]
}

resource "polystack_network_tap_service" "recorder" {
  name    = "recorder"
  port_id = polystack_network_port.recorder.id
}

resource "polystack_network_tap_flow" "watched" {
  name           = "watched"
  tap_service_id = polystack_network_tap_service.recorder.id
  source_port    = polystack_network_port.watched.id
  direction      = "BOTH"
}
