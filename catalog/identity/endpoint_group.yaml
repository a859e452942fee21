typed_name: polystack_identity_endpoint_group
description: The endpoints that match a filter.
verified: true
path: /OS-EP-FILTER/endpoint_groups
key: endpoint_group
list_key: endpoint_groups
update: {method: PATCH}
belongs_to: nobody
omits_empty: true
use: [description, links]
attributes:
  id: {type: string, access: read_only, description: Its id.}
  filters:
    type: object
    required: true
    refuses_null: true
    fields:
      service_id: {type: string, ref: identity/service}
      region_id: {type: string, ref: identity/region}
      interface: {type: string, values: [admin, internal, public]}
  name: {type: string, required: true, filter: name, refuses_null: true, description: Its name.}
