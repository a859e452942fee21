typed_name: polystack_orchestration_stack_snapshot
description: A snapshot of a stack's resources.
verified: true
path: /stacks/{stack_name}/{stack_id}/snapshots
operations: [create, read, delete, list]
key: snapshot
list_key: snapshots
create: {body: "{fields}", reply: ""}
status: {ready: [COMPLETE], failed: [FAILED], reason: status_reason}
queue_under: [stack_id]
attributes:
  id: {type: string, access: read_only, description: The stack snapshot's id.}
  stack_id:
    type: string
    place: path
    access: create_only
    required: true
    ref: orchestration/stack
    description: The stack to snapshot.
  stack_name: {type: string, place: path, access: create_only, required: true, description: That stack's name.}
  created_at: {wire: creation_time, type: string, access: read_only, description: When it was created.}
  status: {type: string, access: read_only, description: "The stack snapshot's status, such as `COMPLETE` or `FAILED`."}
  status_reason: {type: string, access: read_only, repeats_input: true, description: Why it has that status.}
  # It holds the stack's parameters, the hidden ones too.
  data:
    type: map
    access: read_only
    secret: true
    description: The stack's template, environment and resources at the time.
  name: {type: string, max_length: 255, description: The stack snapshot's name.}
