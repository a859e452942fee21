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

resource "polystack_generic_resource" "project" {
  service    = "identity"
  type       = "project"
  attributes = { name = var.name, domain_id = "default" }
}

resource "polystack_generic_resource" "user" {
  for_each = var.users

  service = "identity"
  type    = "user"
  attributes = {
    name               = each.key
    email              = each.value
    domain_id          = "default"
    default_project_id = polystack_generic_resource.project.id
  }
  write_only_attributes = { password = var.first_passwords[each.key] }
  write_only_version    = 1
}

resource "polystack_generic_resource" "group" {
  service    = "identity"
  type       = "group"
  attributes = { name = var.name, domain_id = "default" }
}

resource "polystack_generic_resource" "membership" {
  for_each = var.users

  service = "identity"
  type    = "group_member"
  attributes = {
    group_id = polystack_generic_resource.group.id
    user_id  = polystack_generic_resource.user[each.key].id
  }
}

data "polystack_generic_resource" "member_role" {
  service    = "identity"
  type       = "role"
  attributes = { name = "member" }
}

resource "polystack_generic_resource" "members" {
  service = "identity"
  type    = "role_assignment"
  attributes = {
    role_id    = data.polystack_generic_resource.member_role.id
    group_id   = polystack_generic_resource.group.id
    project_id = polystack_generic_resource.project.id
  }
}

# A quota always exists: create sets it, and destroy puts the cloud's defaults back.
resource "polystack_generic_resource" "compute_quota" {
  service    = "compute"
  type       = "quota_set"
  attributes = { project_id = polystack_generic_resource.project.id, instances = 20, cores = 80 }
}

resource "polystack_generic_resource" "volume_quota" {
  service    = "block_storage"
  type       = "quota_set"
  attributes = { project_id = polystack_generic_resource.project.id, volumes = 40, gigabytes = 2000 }
}

resource "polystack_generic_resource" "network_quota" {
  service    = "network"
  type       = "quota"
  attributes = { project_id = polystack_generic_resource.project.id, networks = 5, floating_ips = 4 }
}

output "project_id" {
  value = polystack_generic_resource.project.id
}
