description: A run of hardware discovery on a node.
# Its id is the node's. Nothing deletes the record of an introspection.
path: /introspection
operations: [create, read, list]
list_key: introspection
id: uuid
create: {path: "/introspection/{id}", body: false}
status: {attribute: state, ready: [finished], failed: [error], reason: error}
timeout_minutes: 60
attributes:
  id: {wire: uuid, type: string, access: create_only, required: true, ref: baremetal/node}
  finished_at: {type: string, access: read_only}
  error: {access: read_only, repeats_input: true}
  is_finished: {wire: finished, type: bool, access: read_only}
  links: {type: list, access: read_only}
  started_at: {type: string, access: read_only}
  state: {access: read_only}
