description: The template that a stack was made with.
path: /stacks/{stack_name}/{stack_id}/template
form: singleton
operations: [read]
attributes:
  id: {read: stack_id, type: string, access: read_only}
  stack_name: {place: path, access: create_only}
  stack_id: {type: string, place: path, access: create_only, required: true, ref: orchestration/stack}
  description: {wire: Description, type: string, access: read_only}
  heat_template_version: {access: read_only}
  outputs: {type: map, access: read_only}
  parameters: {type: map, access: read_only}
  resources: {type: map, access: read_only}
  parameter_groups: {type: list, access: read_only}
  conditions: {type: map, access: read_only}
