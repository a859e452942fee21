typed_name: polystack_identity_role_assignment
description: Gives a user or a group a role on a project, a domain or the system.
verified: true
path: /projects/{project_id}/users/{user_id}/roles/{role_id}
form: link
operations: [create, read, delete, list]
list_key: role_assignments
variants:
  - {path: "/projects/{project_id}/groups/{group_id}/roles/{role_id}"}
  - {path: "/domains/{domain_id}/users/{user_id}/roles/{role_id}"}
  - {path: "/domains/{domain_id}/groups/{group_id}/roles/{role_id}"}
  - {path: "/system/users/{user_id}/roles/{role_id}", when: {system: all}}
  - {path: "/system/groups/{group_id}/roles/{role_id}", when: {system: all}}
  - path: /OS-INHERIT/projects/{project_id}/users/{user_id}/roles/{role_id}/inherited_to_projects
    when: {inherited: true}
  - path: /OS-INHERIT/projects/{project_id}/groups/{group_id}/roles/{role_id}/inherited_to_projects
    when: {inherited: true}
  - path: /OS-INHERIT/domains/{domain_id}/users/{user_id}/roles/{role_id}/inherited_to_projects
    when: {inherited: true}
  - path: /OS-INHERIT/domains/{domain_id}/groups/{group_id}/roles/{role_id}/inherited_to_projects
    when: {inherited: true}
create: {method: PUT, body: false}
read: {method: HEAD}
list: {path: /role_assignments}
belongs_to: nobody
omits_empty: true
use: [links]
attributes:
  role: {type: map, access: read_only, noise: true}
  scope: {type: map, access: read_only, noise: true}
  user: {type: map, access: read_only, noise: true}
  group: {type: map, access: read_only, noise: true}
  role_id:
    read: role.id
    type: string
    place: path
    access: create_only
    required: true
    filter: role.id
    ref: identity/role
    name_argument: role_name
    description: The role to give.
  user_id:
    read: user.id
    type: string
    place: path
    access: create_only
    filter: user.id
    ref: identity/user
    description: The user who gets it.
  group_id:
    read: group.id
    type: string
    place: path
    access: create_only
    filter: group.id
    ref: identity/group
    description: The group that gets it.
  project_id:
    read: scope.project.id
    type: string
    place: path
    access: create_only
    filter: scope.project.id
    ref: identity/project
    description: The project to give it on.
  domain_id:
    read: scope.domain.id
    type: string
    place: path
    access: create_only
    filter: scope.domain.id
    ref: identity/domain
    description: The domain to give it on.
  system:
    type: string
    place: path
    access: create_only
    filter: scope.system
    description: Write `all` to give it on the system.
  inherited:
    type: bool
    place: path
    access: create_only
    default: false
    null_replaces: true
    description: Give it on the projects below instead.
export:
  on_request: true
  queries: [{scope.project.id: "{current_project_id}"}]
  skip: [{if: {"scope.OS-INHERIT:inherited_to": "*"}, why: it applies to the projects below this one}]
  label: [user_id, group_id, role_id]
go:
  openstack_identity_role_assignment_v3:
    id: "{domain_id}/{project_id}/{group_id}/{user_id}/{role_id}"
    parents:
      role_id: "{role_id}"
      user_id: "{user_id}"
      group_id: "{group_id}"
      project_id: "{project_id}"
      domain_id: "{domain_id}"
    required: [role_id]
    optional: [domain_id, project_id, group_id, user_id]
  openstack_identity_inherit_role_assignment_v3:
    only_in: "3.4"
    id: "{domain_id}/{project_id}/{group_id}/{user_id}/{role_id}"
    parents:
      role_id: "{role_id}"
      user_id: "{user_id}"
      group_id: "{group_id}"
      project_id: "{project_id}"
      domain_id: "{domain_id}"
      inherited: true
    set: {inherited: true}
    required: [role_id]
    optional: [domain_id, project_id, group_id, user_id]
