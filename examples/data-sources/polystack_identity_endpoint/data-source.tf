# Read an endpoint by its id
# By default, this needs an administrator.

variable "endpoint_id" {
  type = string
}

data "polystack_identity_endpoint" "reports" {
  id = var.endpoint_id
}

output "url" {
  value = data.polystack_identity_endpoint.reports.url
}
