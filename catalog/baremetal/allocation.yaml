typed_name: polystack_baremetal_allocation
description: A claim on one bare metal node that has a resource class and traits.
verified: true
path: /allocations
list_key: allocations
id: uuid
microversion: {minimum: "1.52", preferred: "1.60"}
update: {method: PATCH, since: "1.57"}
update_style: json_patch
client_id: true
status: {attribute: state, ready: [active], failed: [error], reason: last_error}
use: [timestamps, links]
attributes:
  id: {wire: uuid, type: string, access: read_only, description: The allocation's id.}
  candidate_nodes:
    type: set
    items: string
    access: create_only
    ref: baremetal/node
    description: The only nodes to choose from.
  extra: {type: map, starts_empty: true, description: "Keys and values of your own, kept with it."}
  last_error: {type: string, access: read_only, repeats_input: true, description: Why no node was found.}
  name: {type: string, starts_empty: true, description: The allocation's name.}
  node:
    type: string
    access: create_only
    never_returned: true
    ref: baremetal/node
    since: "1.58"
    description: A node that is deployed already, to record an allocation for.
  node_id:
    wire: node_uuid
    type: string
    access: read_only
    ref: baremetal/node
    description: The node that was chosen.
  owner:
    type: string
    access: create_only
    filter: owner
    since: "1.60"
    description: The id of the project whose nodes to choose from.
  resource_class:
    type: string
    access: create_only
    filter: resource_class
    description: The resource class that the node must have.
  state:
    type: string
    access: read_only
    filter: state
    follows: ["*"]
    description: Whether it is `allocating`, `active` or in `error`.
  traits: {type: set, items: string, access: create_only, description: The traits that the node must have.}
