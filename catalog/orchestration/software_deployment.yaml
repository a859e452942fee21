typed_name: polystack_orchestration_software_deployment
description: Applies a software configuration to a server.
verified: true
path: /software_deployments
key: software_deployment
list_key: software_deployments
create: {body: "{fields}"}
update: {body: "{fields}"}
attributes:
  id: {type: string, access: read_only, description: Its id.}
  action: {type: string, refuses_null: true}
  config_id: {type: string, required: true, ref: orchestration/software_config, refuses_null: true}
  input_values: {type: object, secret_keys: true, refuses_null: true}
  output_values: {type: object, access: update_only, refuses_null: true}
  server_id: {type: string, access: create_only, required: true, ref: compute/server, must_exist: []}
  stack_user_project_id:
    type: string
    access: create_only
    never_returned: true
    ref: identity/project
    must_exist: []
  # Its status is what the server's agent reports, if there is one. So nothing waits for it.
  status: {type: string, access: read_only, follows: ["*"], description: Its present status.}
  status_reason: {type: string, access: read_only, follows: ["*"], description: Why it has that status.}
  created_at: {wire: creation_time, type: string, access: read_only, description: When it was created.}
  updated_at: {wire: updated_time, type: string, access: read_only, follows: ["*"], description: When it last changed.}
law_exceptions:
  removed:
    Heat ignores an empty value: [action, input_values, output_values]
  bad_value:
    Heat takes any id, and never asks Nova: [server_id]
