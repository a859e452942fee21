description: The files that a stack was made with.
path: /stacks/{stack_name}/{stack_id}/files
form: singleton
operations: [read]
attributes:
  id: {read: stack_id, type: string, access: read_only}
  stack_name: {type: string, place: path, access: create_only, required: true}
  stack_id: {type: string, place: path, access: create_only, required: true, ref: orchestration/stack}
