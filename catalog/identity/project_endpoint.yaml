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
    description: The project whose catalog gets it.
  interface: {type: string, access: read_only, description: Who the URL is meant for.}
  is_enabled: {wire: enabled, type: bool, access: read_only, description: Whether the endpoint is enabled.}
  region_id: {type: string, access: read_only, ref: identity/region, description: The region that it serves.}
  service_id: {type: string, access: read_only, ref: identity/service, description: The service that answers there.}
  url: {type: string, access: read_only, description: The service's base URL.}
  endpoint_id:
    read: id
    type: string
    place: path
    access: create_only
    required: true
    ref: identity/endpoint
    description: The endpoint to put in the catalog.
