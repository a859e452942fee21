typed_name: polystack_identity_endpoint
description: A service's URL in the catalog.
verified: true
path: /endpoints
key: endpoint
list_key: endpoints
update: {method: PATCH}
belongs_to: nobody
omits_empty: true
use: [links]
attributes:
  id: {type: string, access: read_only, description: The endpoint's id.}
  interface:
    type: string
    required: true
    filter: interface
    refuses_null: true
    values: [admin, internal, public]
    description: Who the URL is meant for.
  is_enabled: {wire: enabled, type: bool, default: true, clear: true, description: Set `false` to disable it.}
  region_id:
    type: string
    filter: region_id
    ref: identity/region
    starts_empty: true
    description: The region that it serves.
  service_id:
    type: string
    required: true
    filter: service_id
    ref: identity/service
    refuses_null: true
    name_argument: service_name
    description: The service that answers there.
  url: {type: string, required: true, refuses_null: true, description: The service's base URL.}
go:
  openstack_identity_endpoint_v3:
    hook: endpoint
    required: [endpoint_region: region_id, url, service_id]
    optional: [name: {to: name, type: string, description: A name for it.}, interface: {default: public}]
    read_only:
      - service_name: {by_hook: true, description: The name of its service.}
      - service_type: {by_hook: true, description: The type of its service.}
  data.openstack_identity_endpoint_v3:
    hook: endpoint
    optional:
      - name: {to: name, type: string, description: Its name.}
      - endpoint_region: region_id
      - service_id
      - interface: {default: public}
      - service_name: {by_hook: true, description: The name of its service.}
      - service_type: {by_hook: true, description: The type of its service.}
    read_only: [url]
