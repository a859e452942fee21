# Settings for a single amphora
# By default, this needs an administrator.

resource "polystack_load_balancer_flavor_profile" "single" {
  name          = "single"
  provider_name = "amphora"
  flavor_data   = jsonencode({ loadbalancer_topology = "SINGLE" })
}
