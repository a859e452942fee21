# Reach it over SSH at a floating IP
# A port of its own keeps the addresses when the server is replaced. The security groups then belong on the port.

variable "public_key" {
  description = "An SSH public key, such as the content of ~/.ssh/id_ed25519.pub."
  type        = string
}

resource "polystack_network" "edge" {
  name = "edge"
}

resource "polystack_network_subnet" "edge" {
  name       = "edge"
  network_id = polystack_network.edge.id
  cidr       = "10.20.0.0/24"
  ip_version = 4
}

resource "polystack_network_router" "edge" {
  name                  = "edge"
  external_gateway_info = { network_name = "public" }
}

resource "polystack_network_router_interface" "edge" {
  router_id = polystack_network_router.edge.id
  subnet_id = polystack_network_subnet.edge.id
}

resource "polystack_network_security_group" "bastion" {
  name = "bastion"
}

resource "polystack_network_security_group_rule" "ssh" {
  security_group_id = polystack_network_security_group.bastion.id
  direction         = "ingress"
  protocol          = "tcp"
  port_range_min    = 22
  port_range_max    = 22
  remote_ip_prefix  = "198.51.100.0/24" # your office
}

resource "polystack_network_port" "bastion" {
  network_id         = polystack_network.edge.id
  fixed_ips          = [{ subnet_id = polystack_network_subnet.edge.id }]
  security_group_ids = [polystack_network_security_group.bastion.id]
}

resource "polystack_compute_keypair" "admin" {
  name       = "bastion-admin"
  public_key = var.public_key
}

resource "polystack_compute_server" "bastion" {
  name        = "bastion"
  image_name  = "ubuntu-24.04"
  flavor_name = "m1.small"
  key_name    = polystack_compute_keypair.admin.name
  networks    = [{ port_id = polystack_network_port.bastion.id }]
}

resource "polystack_network_floating_ip" "bastion" {
  floating_network_name = "public"
  port_id               = polystack_network_port.bastion.id
}

output "ssh" {
  value = "ssh ubuntu@${polystack_network_floating_ip.bastion.floating_ip_address}"
}
