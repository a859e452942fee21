# Keep servers on different hosts
# `soft-anti-affinity` spreads them as far as the cloud can. `anti-affinity` fails a server that would have to share a host.

resource "polystack_compute_server_group" "etcd" {
  name   = "etcd"
  policy = "soft-anti-affinity"
}

resource "polystack_compute_server" "etcd" {
  count = 2

  name            = "etcd-${count.index}"
  image_name      = "ubuntu-24.04"
  flavor_name     = "m1.small"
  networks        = [{ network_name = "private" }]
  scheduler_hints = { group = polystack_compute_server_group.etcd.id }
}
