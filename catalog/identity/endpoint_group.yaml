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
  id: {type: string, access: read_only, description: The endpoint group's id.}
  filters:
    type: object
    required: true
    refuses_null: true
    description: What an endpoint must have to be in the group.
    fields:
      service_id: {type: string, ref: identity/service, description: Only this service's endpoints.}
      region_id: {type: string, ref: identity/region, description: Only this region's endpoints.}
      interface: {type: string, values: [admin, internal, public], description: Only endpoints with this interface.}
  name: {type: string, required: true, filter: name, refuses_null: true, description: The endpoint group's name.}
