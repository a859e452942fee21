# Find a flavor profile by its name
# By default, this needs an administrator.

data "polystack_load_balancer_flavor_profile" "single" {
  name = "single"
}

output "profile_id" {
  value = data.polystack_load_balancer_flavor_profile.single.id
}
