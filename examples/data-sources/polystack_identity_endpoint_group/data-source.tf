# Find an endpoint group by its name
# By default, this needs an administrator.

data "polystack_identity_endpoint_group" "preview" {
  name = "preview"
}

output "group_id" {
  value = data.polystack_identity_endpoint_group.preview.id
}
