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
      first_execution_time: {type: string, compare: [time]}
      # The server counts it down with each run.
      remaining_executions: {type: int, never_returned: true}
      workflow_input: *json
      workflow_params: *json

  execution:
    status: {ready: [SUCCESS, PAUSED], failed: [ERROR, CANCELLED], reason: state_info}
    settable: [workflow_name, workflow_id, description, input, params]
    attributes:
      input: *json
      params: *json
      task_execution_id: {ref: null}

  workflow:
    create: &definition
      content: [definition]
      media_type: text/plain
      query: {scope: "{scope}"}
      reply: workflows.0
    update: {<<: *definition, reply: ""}
    update_style: configured
    settable: [definition, scope]
    required: [definition]
    attributes:
      definition: {type: string, compare: [trim]}
      scope: {type: string, default: private}
