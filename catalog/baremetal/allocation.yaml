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
  id: {wire: uuid, type: string, access: read_only, description: Its id.}
  candidate_nodes: {type: set, items: string, access: create_only, ref: baremetal/node}
  extra: {type: map, starts_empty: true, description: Your own keys and values.}
  last_error: {type: string, access: read_only, repeats_input: true}
  name: {type: string, starts_empty: true, description: Its name.}
  node: {type: string, access: create_only, never_returned: true, ref: baremetal/node, since: "1.58"}
  node_id: {wire: node_uuid, type: string, access: read_only, ref: baremetal/node}
  owner: {type: string, access: create_only, filter: owner, since: "1.60"}
  resource_class: {type: string, access: create_only, filter: resource_class}
  state: {type: string, access: read_only, filter: state, follows: ["*"]}
  traits: {type: set, items: string, access: create_only}
