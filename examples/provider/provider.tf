terraform {
  required_providers {
    polystack = { source = "polystack/polystack" }
  }
}

# An entry of clouds.yaml. With no arguments at all, OS_CLOUD or the OS_* variables apply.
provider "polystack" {
  cloud = "prod"
}

resource "polystack_network" "web" {
  name = "web"
}

resource "polystack_network_subnet" "web" {
  network_id = polystack_network.web.id
  cidr       = "10.10.0.0/24"
  ip_version = 4
}

resource "polystack_compute_server" "web" {
  name        = "web-1"
  image_name  = "ubuntu-24.04"
  flavor_name = "m1.small"
  networks    = [{ network_id = polystack_network_subnet.web.network_id }]
}

output "address" {
  value = polystack_compute_server.web.primary_ipv4
}
