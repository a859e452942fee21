# Give a project a group of endpoints
# A project that has any such link sees only the linked endpoints in its catalog. This needs an administrator.

resource "polystack_identity_project" "tenant" {
  name = "tenant"
}

resource "polystack_identity_endpoint_group" "public" {
  name    = "public"
  filters = { interface = "public" }
}

resource "polystack_identity_endpoint_group_project" "tenant" {
  endpoint_group_id = polystack_identity_endpoint_group.public.id
  project_id        = polystack_identity_project.tenant.id
}
