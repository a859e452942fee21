# Publish a service's URL
# By default, this needs an administrator.

resource "polystack_identity_service" "reports" {
  name = "reports"
  type = "reports"
}

resource "polystack_identity_endpoint" "reports" {
  service_id = polystack_identity_service.reports.id
  interface  = "public"
  url        = "https://reports.example.com/v1"
}
