# A default limit for all projects
# By default, this needs an administrator.

resource "polystack_identity_service" "builds" {
  name = "builds"
  type = "builds"
}

resource "polystack_identity_registered_limit" "runners" {
  service_id    = polystack_identity_service.builds.id
  resource_name = "runners"
  default_limit = 10
}
