typed_name: polystack_compute_flavor_access
description: Lets a project use a private flavor.
verified: true
path: /flavors/{flavor_id}/os-flavor-access
form: link
operations: [create, delete, list]
list_key: flavor_access
keys: [flavor_id, project_id]
create: {method: POST, path: "/flavors/{flavor_id}/action", body: {addTenantAccess: {tenant: "{project_id}"}}}
delete: {method: POST, path: "/flavors/{flavor_id}/action", body: {removeTenantAccess: {tenant: "{project_id}"}}}
attributes:
  flavor_id: {type: string, place: path, required: true, ref: compute/flavor, description: The private flavor.}
  project_id:
    wire: tenant_id
    type: string
    required: true
    ref: identity/project
    description: The project that may use it.
go:
  openstack_compute_flavor_access_v2:
    id: "{flavor_id}/{project_id}"
    required: [flavor_id, tenant_id]
    parents: {flavor_id: "{flavor_id}", project_id: "{tenant_id}"}
