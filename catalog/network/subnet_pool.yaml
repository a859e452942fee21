typed_name: polystack_network_subnet_pool
description: Prefixes from which subnets are cut.
verified: true
path: /subnetpools
key: subnetpool
list_key: subnetpools
use: [description, project, tags, timestamps, revision]
attributes:
  id: {type: string, access: read_only, description: The subnet pool's id.}
  address_scope_id:
    type: string
    filter: address_scope_id
    ref: network/address_scope
    starts_empty: true
    description: The address scope that it is in.
  default_prefix_length:
    wire: default_prefixlen
    type: int
    filter: default_prefixlen
    refuses_null: true
    description: The length for a subnet that asks for none.
  default_quota:
    type: int
    filter: default_quota
    refuses_null: true
    description: What one project may take, in IPv4 addresses or /64 prefixes.
  ip_version: {type: int, access: read_only, filter: ip_version, description: The IP version of its prefixes.}
  is_default:
    type: bool
    default: false
    clear: false
    filter: is_default
    refuses_null: true
    description: Make it the default pool of its IP version.
  is_shared:
    wire: shared
    type: bool
    access: create_only
    default: false
    filter: shared
    description: Whether all projects may use it.
  maximum_prefix_length:
    wire: max_prefixlen
    type: int
    filter: max_prefixlen
    refuses_null: true
    description: The longest prefix that a subnet may have.
  minimum_prefix_length:
    wire: min_prefixlen
    type: int
    filter: min_prefixlen
    refuses_null: true
    description: The shortest prefix that a subnet may have.
  name: {type: string, required: true, filter: name, refuses_null: true, description: The subnet pool's name.}
  prefixes:
    type: set
    items: string
    required: true
    compare: [ip, network]
    refuses_null: true
    description: The prefixes to cut from. They can only grow.
export: {}
go:
  openstack_networking_subnetpool_v2:
    timeouts: [create, delete]
    required: [name, prefixes: {type: list}]
    optional: [default_quota, address_scope_id, shared, description, is_default, value_specs, tags: {all: all_tags}]
    computed: [project_id, default_prefixlen, min_prefixlen, max_prefixlen, ip_version]
    read_only: [created_at: {time: rfc3339}, updated_at: {time: rfc3339}, revision_number]
  data.openstack_networking_subnetpool_v2:
    optional: [tags: {all: all_tags}]
    computed:
      - name
      - default_quota
      - project_id
      - default_prefixlen
      - min_prefixlen
      - max_prefixlen
      - address_scope_id
      - ip_version
      - shared
      - description
      - is_default
    read_only: [prefixes, created_at: {time: rfc3339}, updated_at: {time: rfc3339}, revision_number]
law_exceptions:
  removed:
    Neutron derives it at the create only, and refuses a null:
      [default_prefix_length, default_quota, maximum_prefix_length, minimum_prefix_length]
