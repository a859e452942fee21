# Offer load balancers with a standby
# By default, this needs an administrator.

resource "polystack_load_balancer_flavor_profile" "standby" {
  name          = "standby"
  provider_name = "amphora"
  flavor_data   = jsonencode({ loadbalancer_topology = "ACTIVE_STANDBY" })
}

resource "polystack_load_balancer_flavor" "ha" {
  name              = "highly-available"
  flavor_profile_id = polystack_load_balancer_flavor_profile.standby.id
}
