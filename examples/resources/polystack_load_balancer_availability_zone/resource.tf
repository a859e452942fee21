# Offer a zone for load balancers
# By default, this needs an administrator.

resource "polystack_load_balancer_availability_zone_profile" "south" {
  name                   = "south"
  provider_name          = "amphora"
  availability_zone_data = jsonencode({ compute_zone = "nova" })
}

resource "polystack_load_balancer_availability_zone" "south" {
  name                         = "south"
  availability_zone_profile_id = polystack_load_balancer_availability_zone_profile.south.id
}
