typed_name: polystack_orchestration_software_deployment
description: Applies a software configuration to a server.
verified: true
path: /software_deployments
key: software_deployment
list_key: software_deployments
create: {body: "{fields}"}
update: {body: "{fields}"}
attributes:
  id: {type: string, access: read_only, description: The software deployment's id.}
  action: {type: string, refuses_null: true, description: "The stack action that it is run for, such as `CREATE`."}
  config_id:
    type: string
    required: true
    ref: orchestration/software_config
    refuses_null: true
    description: The configuration to apply.
  input_values:
    type: object
    secret_keys: true
    refuses_null: true
    description: Values for the configuration's inputs.
  output_values:
    type: object
    access: update_only
    refuses_null: true
    description: What the server has reported back.
  server_id:
    type: string
    access: create_only
    required: true
    ref: compute/server
    must_exist: []
    description: The server to apply it to.
  stack_user_project_id:
    type: string
    access: create_only
    never_returned: true
    ref: identity/project
    must_exist: []
    description: The project of the user with which the server reports back.
  # Its status is what the server's agent reports, if there is one. So nothing waits for it.
  status:
    type: string
    access: read_only
    follows: ["*"]
    description: Whether it is `IN_PROGRESS`, `COMPLETE` or `FAILED`.
  status_reason: {type: string, access: read_only, follows: ["*"], description: Why it has that status.}
  created_at: {wire: creation_time, type: string, access: read_only, description: When it was created.}
  updated_at: {wire: updated_time, type: string, access: read_only, follows: ["*"], description: When it last changed.}
law_exceptions:
  removed:
    Heat ignores an empty value: [action, input_values, output_values]
  bad_value:
    Heat takes any id, and never asks Nova: [server_id]
