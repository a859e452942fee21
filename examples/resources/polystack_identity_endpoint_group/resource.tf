# All endpoints of one service
# By default, this needs an administrator.

resource "polystack_identity_service" "preview" {
  name = "preview"
  type = "preview"
}

resource "polystack_identity_endpoint_group" "preview" {
  name    = "preview"
  filters = { service_id = polystack_identity_service.preview.id }
}
