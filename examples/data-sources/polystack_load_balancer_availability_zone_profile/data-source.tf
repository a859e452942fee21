# Find an availability zone profile by its name
# By default, this needs an administrator.

data "polystack_load_balancer_availability_zone_profile" "north" {
  name = "north"
}

output "profile_id" {
  value = data.polystack_load_balancer_availability_zone_profile.north.id
}
