# Give a project one endpoint
# A project that has any such link sees only the linked endpoints in its catalog. This needs an administrator.

resource "polystack_identity_project" "kiosk" {
  name = "kiosk"
}

resource "polystack_identity_service" "tickets" {
  name = "tickets"
  type = "tickets"
}

resource "polystack_identity_endpoint" "tickets" {
  service_id = polystack_identity_service.tickets.id
  interface  = "public"
  url        = "https://tickets.example.com/v1"
}

resource "polystack_identity_project_endpoint" "kiosk" {
  project_id  = polystack_identity_project.kiosk.id
  endpoint_id = polystack_identity_endpoint.tickets.id
}
