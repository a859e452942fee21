# Put amphorae in one compute zone
# By default, this needs an administrator.

resource "polystack_load_balancer_availability_zone_profile" "north" {
  name                   = "north"
  provider_name          = "amphora"
  availability_zone_data = jsonencode({ compute_zone = "nova" })
}
