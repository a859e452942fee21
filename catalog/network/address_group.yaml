typed_name: polystack_network_address_group
description: A set of prefixes that security group rules can name.
verified: true
path: /address-groups
key: address_group
list_key: address_groups
use: [description, project]
attributes:
  id: {type: string, access: read_only, description: The address group's id.}
  name: {type: string, default: "", clear: "", filter: name, starts_empty: true, description: The address group's name.}
  addresses:
    type: set
    items: string
    compare: [ip, network]
    starts_empty: true
    description: The prefixes, in CIDR form.
    via:
      inline_on_create: true
      add: {method: PUT, path: "/address-groups/{id}/add_addresses", body: {addresses: "{items}"}}
      remove: {method: PUT, path: "/address-groups/{id}/remove_addresses", body: {addresses: "{items}"}}
export: {}
go:
  openstack_networking_address_group_v2:
    waits_while_used: true
    only_in: "3.4"
    timeouts: [delete]
    required: [addresses]
    optional: [name, description]
    computed: [project_id]
