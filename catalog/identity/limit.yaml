typed_name: polystack_identity_limit
description: A project's or domain's own value for a registered limit.
verified: true
path: /limits
key: limit
list_key: limits
name: resource_name
create: {reply: limits.0, body: {limits: ["{fields}"]}}
update: {method: PATCH}
belongs_to: nobody
omits_empty: true
use: [links]
attributes:
  id: {type: string, access: read_only, description: The limit's id.}
  domain_id:
    type: string
    access: create_only
    ref: identity/domain
    name_argument: domain_name
    description: The domain to limit. Give this or `project_id`.
  description: {type: string, refuses_null: true, description: A description in your own words.}
  service_id:
    type: string
    access: create_only
    required: true
    filter: service_id
    ref: identity/service
    name_argument: service_name
    description: The service that enforces it.
  region_id:
    type: string
    access: create_only
    filter: region_id
    ref: identity/region
    description: The region that it holds in.
  resource_name:
    type: string
    access: create_only
    required: true
    filter: resource_name
    description: The service's name for what is limited, such as `servers`.
  resource_limit: {type: int, required: true, refuses_null: true, description: "The limit, or -1 for none."}
  project_id:
    type: string
    access: create_only
    filter: project_id
    ref: identity/project
    description: The project to limit. Give this or `domain_id`.
go:
  openstack_identity_limit_v3:
    only_in: "3.4"
    hook: limit
    required: [service_id, resource_name, resource_limit: {keeps_zero: true}]
    optional: [description]
    computed: [domain_id, project_id]
law_exceptions:
  removed:
    Keystone ignores an empty one: [description]
