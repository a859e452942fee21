typed_name: polystack_dns_zone
description: A DNS zone.
verified: true
path: /zones
list_key: zones
update: {method: PATCH}
delete: {headers: {X-Designate-Delete-Shares: "{delete_shares}"}}
unique: [name]
status: {ready: [ACTIVE], failed: [ERROR], gone: [DELETED], on_delete: busy}
headers: {X-Auth-Sudo-Project-ID: "{project_id}"}
hooks: [other_project]
use: [description, acting_project, timestamps, links]
attributes:
  id: {type: string, access: read_only, description: The zone's id.}
  action:
    type: string
    access: read_only
    follows: ["*"]
    description: The change that is on its way to the name servers, or `NONE`.
  attributes:
    type: map
    items: string
    starts_empty: true
    description: Hints by which a pool of name servers is chosen.
  email: {type: string, filter: email, description: The contact in a primary zone's SOA record.}
  masters: {type: set, items: string, description: The servers from which a secondary zone is transferred.}
  name:
    type: string
    access: create_only
    required: true
    compare: [case, trailing_dot]
    filter: name
    max_length: 255
    description: The domain, with its final dot.
    checks:
      - when: {name: {not: "*."}}
        is_warning: true
        message: Designate refuses a name without its final dot, though some other clouds add it.
  pool_id: {type: string, access: read_only, description: The pool of name servers that serves it.}
  serial: {type: int, access: read_only, follows: ["*"], description: The serial number in its SOA record.}
  status:
    type: string
    access: read_only
    filter: status
    follows: ["*"]
    description: The zone's status, such as `ACTIVE` or `ERROR`.
  ttl: {type: int, filter: ttl, description: Seconds for which its records may be cached.}
  type:
    type: string
    access: create_only
    default: PRIMARY
    filter: type
    values: [CATALOG, PRIMARY, SECONDARY]
    only_values: true
    description: Whether its records are kept here or transferred from elsewhere.
  is_shared: {wire: shared, type: bool, access: read_only, description: Whether it is shared with another project.}
  delete_shares:
    type: bool
    place: path
    never_returned: true
    default: false
    description: Destroy it even if it is shared with other projects.
  version: {type: int, access: read_only, follows: ["*"], description: A number that rises with each change.}
  transferred_at: {type: string, access: read_only, description: When a secondary zone was last transferred.}
export: {usual: {ttl: 3600}}
go:
  openstack_dns_zone_v2:
    import_id: ["{id}:{project_id}", "{id}"]
    timeouts: [create, update, delete]
    required: [name]
    optional:
      - email
      - description
      - attributes
      - masters
      - value_specs
      - disable_status_check: {to: wait, negated: true, default: false}
    computed: [project_id, type, ttl]
  data.openstack_dns_zone_v2:
    optional:
      - all_projects: {query: all_projects, description: "With `true`, an administrator searches every project."}
      - name
      - email
      - description
      - status
      - type
      - ttl
    computed:
      - pool_id
      - project_id
      - version
      - serial
      - attributes
      - masters
      - created_at: {time: rfc3339}
      - updated_at: {time: rfc3339}
      - transferred_at: {time: rfc3339}
law_exceptions:
  needed:
    Designate wants it for a primary zone: [email]
  removed:
    Designate refuses a null, and does not show its default: [ttl]
