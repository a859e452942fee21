description: One resource of a stack.
path: /stacks/{stack_name}/{stack_id}/resources
operations: [list]
key: resource
list_key: resources
id: logical_resource_id
attributes:
  id: {read: logical_resource_id, type: string, access: read_only}
  links: {access: read_only}
  logical_resource_id: {access: read_only}
  name: {wire: resource_name, type: string, access: read_only}
  physical_resource_id: {access: read_only}
  required_by: {type: list, access: read_only}
  resource_type: {access: read_only}
  status: {wire: resource_status, type: string, access: read_only}
  status_reason: {wire: resource_status_reason, type: string, access: read_only}
  updated_at: {wire: updated_time, type: string, access: read_only}
  stack_name: {type: string, place: path, access: create_only, required: true}
  stack_id: {type: string, place: path, access: create_only, required: true, ref: orchestration/stack}
