description: One BIOS setting of a node.
path: /nodes/{node_id}/bios
operations: [list]
list_key: bios
id: name
microversion: {minimum: "1.40", preferred: "1.74"}
list: {query: {detail: "true"}}
attributes:
  id: {read: name, type: string, access: read_only}
  node_id: {type: string, place: path, access: create_only, required: true, ref: baremetal/node}
  allowable_values: {type: list, access: read_only}
  attribute_type: {access: read_only}
  created_at: {type: string, access: read_only}
  is_read_only: {wire: read_only, type: bool, access: read_only}
  is_reset_required: {wire: reset_required, type: bool, access: read_only}
  is_unique: {wire: unique, type: bool, access: read_only}
  links: {type: list, access: read_only}
  lower_bound: {type: int, access: read_only}
  max_length: {type: int, access: read_only}
  min_length: {type: int, access: read_only}
  name: {type: string, access: read_only}
  updated_at: {type: string, access: read_only}
  upper_bound: {type: int, access: read_only}
  value: {access: read_only}
