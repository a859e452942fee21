description: An entry in a stack's log.
path: /stacks/{stack_name}/{stack_id}/events
operations: [list]
key: event
list_key: events
attributes:
  id: {type: string, access: read_only}
  event_time: {access: read_only}
  links: {access: read_only}
  logical_resource_id: {access: read_only}
  physical_resource_id: {access: read_only}
  resource_name: {access: read_only, filter: resource_name}
  resource_status: {type: string, access: read_only, filter: resource_status}
  resource_status_reason: {type: string, access: read_only}
  stack_name: {type: string, place: path, access: create_only, required: true}
  stack_id: {type: string, place: path, access: create_only, required: true, ref: orchestration/stack}
