# Pick out a client's web traffic

resource "polystack_network" "app" {
  name = "app"
}

resource "polystack_network_subnet" "app" {
  name       = "app"
  network_id = polystack_network.app.id
  cidr       = "10.20.0.0/24"
  ip_version = 4
}

resource "polystack_network_port" "client" {
  name       = "client"
  network_id = polystack_network.app.id
  fixed_ips  = [{ subnet_id = polystack_network_subnet.app.id }]
}

resource "polystack_network_sfc_flow_classifier" "http" {
  name                       = "http"
  logical_source_port        = polystack_network_port.client.id
  protocol                   = "tcp"
  destination_port_range_min = 80
  destination_port_range_max = 80
}
