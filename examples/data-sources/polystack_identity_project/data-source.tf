# Find a project by its name
# By default, this needs an administrator.

data "polystack_identity_project" "research" {
  name = "research"
}

output "project_id" {
  value = data.polystack_identity_project.research.id
}
