description: The environment that a stack was made with.
path: /stacks/{stack_name}/{stack_id}/environment
form: singleton
operations: [read]
attributes:
  id: {read: stack_id, type: string, access: read_only}
  stack_name: {type: string, place: path, access: create_only, required: true}
  stack_id: {type: string, place: path, access: create_only, required: true, ref: orchestration/stack}
  encrypted_param_names: {access: read_only}
  event_sinks: {access: read_only}
  parameter_defaults: {access: read_only, secret_keys: true}
  # Templates often fail to mark these hidden.
  parameters: {type: map, access: read_only, secret_keys: true}
  resource_registry: {type: map, access: read_only}
