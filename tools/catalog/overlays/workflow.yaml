anchors:
  - &json {type: string, compare: [json]}

# Mistral wraps lists, but not single objects.
every_type:
  key: null
  create: {body: null}

every_attribute:
  project_id: {access: read_only}

types:
  cron_trigger:
    read_only: [next_execution_time]
    required: [name]
    attributes:
      pattern: {type: string}
      workflow_name: {type: string}
      first_execution_time: {type: string, compare: [time]}
      # The server counts it down with each run.
      remaining_executions: {type: int, never_returned: true}
      workflow_input: {<<: *json, filter: null}
      workflow_params: {<<: *json, filter: null}
      updated_at: {filter: null}

  execution:
    operations: [create, read, update, delete, list]
    # Without it, a paused or running execution is refused.
    delete: {query: {force: "true"}}
    status: {ready: [SUCCESS, PAUSED], failed: [ERROR, CANCELLED], reason: state_info}
    settable: [workflow_name, workflow_id, description, input, params]
    updatable: [description]
    attributes:
      workflow_name: {type: string, filter: workflow_name}
      workflow_id: {filter: workflow_id}
      input: *json
      params: {<<: *json, filter: null}
      task_execution_id: {ref: null}

  workflow:
    create: &definition
      content: [definition]
      media_type: text/plain
      # The answer is JSON, but is offered only as text.
      headers: {Accept: text/plain}
      query: {scope: "{scope}"}
      reply: workflows.0
    update: {<<: *definition, reply: ""}
    update_style: configured
    settable: [definition, scope]
    required: [definition]
    attributes:
      input: {follows: [definition]}
      tags: {follows: [definition]}
      definition: {type: string, compare: [trim]}
      name: {filter: name, follows: [definition]}
      scope: {type: string, default: private, clear: private}
