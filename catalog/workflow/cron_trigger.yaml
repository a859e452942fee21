typed_name: polystack_workflow_cron_trigger
description: Runs a workflow on a schedule.
verified: true
path: /cron_triggers
operations: [create, read, delete, list]
list_key: cron_triggers
attributes:
  id: {type: string, access: read_only, description: The cron trigger's id.}
  name: {type: string, required: true, filter: name, max_length: 255, description: The cron trigger's name.}
  pattern: {type: string, filter: pattern, description: "When to run, as a cron expression."}
  # The server counts it down with each run.
  remaining_executions:
    type: int
    never_returned: true
    filter: remaining_executions
    range: [1, null]
    description: How many more times to run. Unset, without end.
  first_execution_time:
    type: string
    compare: [time]
    filter: first_execution_time
    format: time
    description: When to run first, as `YYYY-MM-DD HH:MM`.
  next_execution_time: {type: string, access: read_only, filter: next_execution_time, description: When it runs next.}
  workflow_name:
    type: string
    filter: workflow_name
    description: The name of the workflow to run. Give this or `workflow_id`.
  workflow_id:
    type: string
    filter: workflow_id
    ref: workflow/workflow
    description: The workflow to run. Give this or `workflow_name`.
  workflow_input: {type: string, compare: [json], format: json, description: "The workflow's input, as JSON text."}
  workflow_params:
    type: string
    compare: [json]
    format: json
    description: Settings for each run, such as `env`, as JSON text.
  project_id:
    type: string
    access: read_only
    filter: project_id
    ref: identity/project
    description: The project that it belongs to.
  created_at: {type: string, access: read_only, filter: created_at, description: When it was created.}
  updated_at: {type: string, access: read_only, description: When it last changed.}
go:
  openstack_workflow_cron_trigger_v2:
    only_in: "3.4"
    hook: cron_trigger
    required: [name, workflow_id, pattern]
    optional: [workflow_input: {type: map}, workflow_params: {type: map}]
    read_only: [project_id, created_at: {time: rfc3339}]
  data.openstack_workflow_cron_trigger_v2:
    hook: cron_trigger
    computed: [project_id, name, workflow_id]
    read_only: [pattern, workflow_input: {type: map}, workflow_params: {type: map}, created_at: {time: rfc3339}]
