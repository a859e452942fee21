typed_name: polystack_identity_project_endpoint
description: Puts an endpoint in a project's catalog.
verified: true
path: /OS-EP-FILTER/projects/{project_id}/endpoints/{endpoint_id}
form: link
operations: [create, read, delete, list]
list_key: endpoints
create: {method: PUT, body: false}
read: {method: HEAD}
list: {path: "/OS-EP-FILTER/projects/{project_id}/endpoints"}
belongs_to: nobody
omits_empty: true
use: [links]
attributes:
  project_id:
    type: string
    place: path
    access: create_only
    required: true
    ref: identity/project
    description: The project that it belongs to.
  interface: {type: string, access: read_only}
  is_enabled: {wire: enabled, type: bool, access: read_only, description: False disables it.}
  region_id: {type: string, access: read_only, ref: identity/region}
  service_id: {type: string, access: read_only, ref: identity/service}
  url: {type: string, access: read_only}
  endpoint_id: {read: id, type: string, place: path, access: create_only, required: true, ref: identity/endpoint}
