# Add a rack's VLAN to a routed network
# By default, this needs an administrator.

resource "polystack_network" "routed" {
  name = "routed"
}

resource "polystack_network_segment" "rack2" {
  name             = "rack-2"
  network_id       = polystack_network.routed.id
  network_type     = "vlan"
  physical_network = "physnet1"
  segmentation_id  = 202
}
