typed_name: polystack_workflow_execution
description: One run of a workflow.
verified: true
path: /executions
list_key: executions
# Without it, a paused or running execution is refused.
delete: {query: {force: "true"}}
status: {ready: [SUCCESS, PAUSED], failed: [ERROR, CANCELLED], reason: state_info}
attributes:
  id: {type: string, access: read_only, description: The execution's id.}
  workflow_name:
    type: string
    access: create_only
    filter: workflow_name
    description: The name of the workflow to run. Give this or `workflow_id`.
  workflow_id:
    type: string
    access: create_only
    filter: workflow_id
    ref: workflow/workflow
    description: The workflow to run. Give this or `workflow_name`.
  description: {type: string, starts_empty: true, description: A description in your own words.}
  task_execution_id:
    type: string
    access: read_only
    description: The task that started it, if it is a sub-workflow.
  status:
    wire: state
    type: string
    access: read_only
    follows: ["*"]
    description: The execution's status, such as `SUCCESS`, `PAUSED` or `ERROR`.
  status_info: {wire: state_info, type: string, access: read_only, description: Why it has that status.}
  input:
    type: string
    access: create_only
    compare: [json]
    format: json
    description: The workflow's input, as JSON text.
  params:
    type: string
    access: create_only
    compare: [json]
    format: json
    description: Settings for the run, such as `env`, as JSON text.
  output: {type: string, access: read_only, description: "The workflow's output, as JSON text."}
  created_at: {type: string, access: read_only, description: When it was created.}
  updated_at: {type: string, access: read_only, follows: ["*"], description: When it last changed.}
law_exceptions:
  needed:
    Mistral refuses an update that has nothing but an empty description: [description]
