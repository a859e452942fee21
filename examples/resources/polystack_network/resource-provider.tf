# A VLAN of the data centre
# By default, this needs an administrator.

resource "polystack_network" "datacentre" {
  name                      = "datacentre"
  provider_network_type     = "vlan"
  provider_physical_network = "physnet1"
  provider_segmentation_id  = 120
}
