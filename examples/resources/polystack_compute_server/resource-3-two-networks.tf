# Two networks, one with a fixed address
# A later edit to `networks` attaches and detaches in place, and the other interfaces keep their addresses.

resource "polystack_network" "storage" {
  name = "storage"
}

resource "polystack_network_subnet" "storage" {
  network_id = polystack_network.storage.id
  cidr       = "10.1.0.0/24"
  ip_version = 4
}

resource "polystack_compute_server" "files" {
  name        = "files"
  image_name  = "ubuntu-24.04"
  flavor_name = "m1.small"

  networks = [
    { network_name = "private" },
    # Referring to the subnet makes the server wait for it.
    { network_id = polystack_network_subnet.storage.network_id, fixed_ip = "10.1.0.5" },
  ]
}

output "mac_addresses" {
  value = { for nic in polystack_compute_server.files.interfaces : nic.network_name => nic.mac_address }
}
