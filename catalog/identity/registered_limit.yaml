typed_name: polystack_identity_registered_limit
description: The default limit on one of a service's resources.
verified: true
path: /registered_limits
key: registered_limit
list_key: registered_limits
name: resource_name
create: {reply: registered_limits.0, body: {registered_limits: ["{fields}"]}}
update: {method: PATCH}
belongs_to: nobody
omits_empty: true
use: [description, links]
attributes:
  id: {type: string, access: read_only, description: The registered limit's id.}
  service_id:
    type: string
    required: true
    filter: service_id
    ref: identity/service
    refuses_null: true
    name_argument: service_name
    description: The service that enforces it.
  region_id:
    type: string
    filter: region_id
    ref: identity/region
    starts_empty: true
    description: The region that it holds in.
  resource_name:
    type: string
    required: true
    filter: resource_name
    refuses_null: true
    description: The service's name for what is limited, such as `servers`.
  default_limit:
    type: int
    required: true
    refuses_null: true
    description: The limit for projects without their own, or -1 for none.
go:
  openstack_identity_registered_limit_v3:
    only_in: "3.4"
    hook: limit
    required: [service_id, resource_name, default_limit: {keeps_zero: true}]
    optional: [description]
