# A project for a team, with access and quotas
# By default, this needs an administrator.

resource "polystack_identity_project" "research" {
  name        = "research"
  description = "The research team's servers"
  tags        = ["cost-centre-42"]
}

resource "polystack_identity_group" "researchers" {
  name = "researchers"
}

resource "polystack_identity_role_assignment" "researchers" {
  project_id = polystack_identity_project.research.id
  group_id   = polystack_identity_group.researchers.id
  role_name  = "member"
}

resource "polystack_compute_quota_set" "research" {
  project_id = polystack_identity_project.research.id
  instances  = 20
  cores      = 80
}
