typed_name: polystack_identity_endpoint_group_project
description: Puts an endpoint group in a project's catalog.
verified: true
path: /OS-EP-FILTER/endpoint_groups/{endpoint_group_id}/projects/{project_id}
form: link
operations: [create, read, delete, list]
list_key: projects
create: {method: PUT, body: false}
read: {method: HEAD}
list: {path: "/OS-EP-FILTER/endpoint_groups/{endpoint_group_id}/projects"}
belongs_to: nobody
omits_empty: true
use: [links]
attributes:
  endpoint_group_id:
    type: string
    place: path
    access: create_only
    required: true
    ref: identity/endpoint_group
    description: The endpoints to put in the catalog.
  description: {type: string, access: read_only, noise: true, description: A description in your own words.}
  domain_id: {type: string, access: read_only, ref: identity/domain, noise: true, description: The domain that owns it.}
  is_domain: {type: bool, access: read_only, noise: true}
  is_enabled: {wire: enabled, type: bool, access: read_only, noise: true, description: Set `false` to disable it.}
  options: {type: map, access: read_only, merges: true, noise: true}
  parent_id: {type: string, access: read_only, noise: true}
  name: {type: string, access: read_only, description: The project's name.}
  tags: {type: set, items: string, access: read_only, noise: true, description: Labels to find it by.}
  project_id:
    read: id
    type: string
    place: path
    access: create_only
    required: true
    ref: identity/project
    description: The project whose catalog gets them.
