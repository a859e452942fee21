endpoint:
  version: v1
  project_in_url: true

anchors:
  # Templates often fail to mark these hidden.
  - &secrets [passw, secret, token, private_key]
  - &bare {body: "{fields}"}
  - &stack {stack_id: {ref: orchestration/stack}}
  - &part {form: singleton, id: null, attributes: *stack}
  - &stack_url /stacks/{name}/{id}

types:
  resource: {id: logical_resource_id, status: null, attributes: *stack}

  software_config:
    create: *bare
    settable: [name, config, group, inputs, options, outputs]
    attributes:
      inputs: {type: list}
      options: {type: object}
      outputs: {type: list}

  software_deployment:
    create: *bare
    update: *bare
    # Its status is what the server's agent reports, if there is one.
    status: null
    required: [config_id, server_id]
    read_only: [created_at, updated_at]
    create_only: [server_id, stack_user_project_id]
    update_only: [output_values]
    attributes:
      action: {refuses_null: true}
      config_id: {ref: orchestration/software_config}
      input_values: {type: object, secret_keys: *secrets, refuses_null: true}
      output_values: {type: object, refuses_null: true}
      server_id: {ref: compute/server}
      stack_user_project_id: {never_returned: true}

  stack:
    unfiltered: [owner_id]
    create: {<<: *bare, reply_id: stack.id}
    # Without the name Heat redirects, and behind a proxy to a host that cannot be reached.
    read: {path: *stack_url}
    update: {<<: *bare, path: *stack_url}
    delete: {path: *stack_url}
    update_style: configured
    status:
      ready: [CREATE_COMPLETE, UPDATE_COMPLETE, CHECK_COMPLETE, RESUME_COMPLETE, RESTORE_COMPLETE, SNAPSHOT_COMPLETE,
              SUSPEND_COMPLETE, ADOPT_COMPLETE]
      failed: ["*_FAILED", ROLLBACK_COMPLETE]
      gone: [DELETE_COMPLETE]
      reason: status_reason
    timeout_minutes: 60
    queue_under: [id]
    # Only an administrator's list shows it, and only that holds other projects' stacks.
    project: project
    unique: [name]
    required: [name]
    settable:
      [name, environment, environment_files, files, files_container, is_rollback_disabled, parameters, tags, template,
       template_url, timeout_mins]
    create_only: [name]
    never_returned: [environment, environment_files, files, files_container, template, template_url]
    drop: [added, deleted, replaced, stack_name, unchanged, updated]
    attributes:
      name: {filter: name}
      description: {follows: [template, template_url]}
      template_description: {follows: [template, template_url]}
      # Heat fails on a null in place of a map.
      environment: {clear: {}}
      files: {type: object, clear: {}}
      is_rollback_disabled: {default: true}
      # The stack itself also shows the template's defaults and Heat's own `OS::` parameters.
      # A Heat without the fix for CVE-2023-1625 masks hidden values only there.
      parameters:
        type: object
        clear: {}
        secret_keys: *secrets
        mask: "******"
        via:
          get: {path: "/stacks/{name}/{id}/environment", reply: parameters}
      tags: {type: set, items: string, joined_by: ",", via: null}
      # YAML text or an object.
      template: {type: any}
      timeout_mins: {type: int, refuses_null: true}
      outputs: {repeats_input: true, follows: ["*"]}

  stack_environment:
    <<: *part
    attributes: {<<: *stack, parameters: {secret_keys: *secrets}, parameter_defaults: {secret_keys: *secrets}}
  stack_event: {key: event, operations: [list], attributes: *stack}
  stack_files: *part

  stack_snapshot:
    add:
      name: {type: string}
    create: {<<: *bare, reply: ""}
    status: {ready: [COMPLETE], failed: [FAILED], reason: status_reason}
    queue_under: [stack_id]
    settable: [stack_name, stack_id, name]
    # It holds the stack's parameters, the hidden ones too.
    secret: [data]
    attributes: *stack

  stack_template: {<<: *part, path: "/stacks/{stack_name}/{stack_id}/template", drop: [name]}
