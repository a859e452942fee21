typed_name: polystack_workflow_execution
description: One run of a workflow.
verified: true
path: /executions
list_key: executions
# Without it, a paused or running execution is refused.
delete: {query: {force: "true"}}
status: {ready: [SUCCESS, PAUSED], failed: [ERROR, CANCELLED], reason: state_info}
attributes:
  id: {type: string, access: read_only, description: Its id.}
  workflow_name: {type: string, access: create_only, filter: workflow_name}
  workflow_id: {type: string, access: create_only, filter: workflow_id, ref: workflow/workflow}
  description: {type: string, starts_empty: true, description: Free text about it.}
  task_execution_id: {type: string, access: read_only}
  status: {wire: state, type: string, access: read_only, follows: ["*"], description: Its present status.}
  status_info: {wire: state_info, type: string, access: read_only}
  input: {type: string, access: create_only, compare: [json], format: json}
  params: {type: string, access: create_only, compare: [json], format: json}
  output: {type: string, access: read_only}
  created_at: {type: string, access: read_only, description: When it was created.}
  updated_at: {type: string, access: read_only, follows: ["*"], description: When it last changed.}
law_exceptions:
  needed:
    Mistral refuses an update that has nothing but an empty description: [description]
