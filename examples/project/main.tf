# A project for a team: its users, their roles through a group, and its quotas.
# Needs an administrator's credentials.

terraform {
  required_version = ">= 1.11"
  required_providers {
    polystack = { source = "polystack/polystack" }
  }
}

variable "name" {
  description = "The name of the project and of its group."
  type        = string
}

variable "users" {
  description = "Each user's name and email address."
  type        = map(string)
}

variable "first_passwords" {
  description = "Each user's first password. It is kept in neither the plan nor the state."
  type        = map(string)
  ephemeral   = true
}

resource "polystack_identity_project" "project" {
  name      = var.name
  domain_id = "default"
}

resource "polystack_identity_user" "user" {
  for_each = var.users

  name                = each.key
  email               = each.value
  domain_id           = "default"
  default_project_id  = polystack_identity_project.project.id
  password_wo         = var.first_passwords[each.key]
  password_wo_version = 1
}

resource "polystack_identity_group" "group" {
  name      = var.name
  domain_id = "default"
}

resource "polystack_identity_group_member" "membership" {
  for_each = var.users

  group_id = polystack_identity_group.group.id
  user_id  = polystack_identity_user.user[each.key].id
}

resource "polystack_identity_role_assignment" "members" {
  role_name  = "member"
  group_id   = polystack_identity_group.group.id
  project_id = polystack_identity_project.project.id
}

# A quota always exists: create sets it, and destroy puts the cloud's defaults back.
resource "polystack_compute_quota_set" "compute_quota" {
  project_id = polystack_identity_project.project.id
  instances  = 20
  cores      = 80
}

resource "polystack_block_storage_quota_set" "volume_quota" {
  project_id = polystack_identity_project.project.id
  volumes    = 40
  gigabytes  = 2000
}

resource "polystack_network_quota" "network_quota" {
  project_id   = polystack_identity_project.project.id
  networks     = 5
  floating_ips = 4
}

output "project_id" {
  value = polystack_identity_project.project.id
}
