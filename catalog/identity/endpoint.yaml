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
  id: {type: string, access: read_only, description: Its id.}
  interface: {type: string, required: true, filter: interface, refuses_null: true, values: [admin, internal, public]}
  is_enabled: {wire: enabled, type: bool, default: true, clear: true, description: False disables it.}
  region_id: {type: string, filter: region_id, ref: identity/region, starts_empty: true}
  service_id:
    type: string
    required: true
    filter: service_id
    ref: identity/service
    refuses_null: true
    name_argument: service_name
  url: {type: string, required: true, refuses_null: true}
go:
  openstack_identity_endpoint_v3: {}
