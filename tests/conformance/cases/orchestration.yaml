defaults: {account: member}

stack:
  create:
    name: "${unique}"
    template: &template |
      heat_template_version: 2018-08-31
      parameters: {size: {type: number, default: 0}}
      resources: {value: {type: OS::Heat::Value, properties: {value: {get_param: size}}}}
      outputs: {size: {value: {get_attr: [value, value]}}}
    parameters: {size: 1}
    tags: [b, a]
  update:
    template: |
      heat_template_version: 2018-08-31
      description: changed
      parameters: {size: {type: number, default: 0}}
      resources: {value: {type: OS::Heat::Value, properties: {value: {get_param: size}}}}
      outputs: {size: {value: {get_attr: [value, value]}}}
    parameters: {size: 2}
    environment: {parameter_defaults: {unused: 1}}
    environment_files: [more.yaml]
    files: {more.yaml: "parameter_defaults: {other: 2}"}
    is_rollback_disabled: false
    timeout_mins: "30"
    tags: [c]
  plain_name: Heat allows only letters, digits and `_.-`
  cannot_update:
    The suite serves no templates, by HTTP or from Swift: [template_url, files_container]
  cannot_clear:
    A stack needs one: [template]
    Heat keeps the old one on a null or a 0: [timeout_mins]
saved_stack:
  type: stack
  create: {name: "${unique}", template: *template}
stack_snapshot:
  create: {stack_name: "${saved_stack.name}", stack_id: "${saved_stack}", name: "${unique}"}
software_config:
  create: &config {name: "${unique}", group: script, config: "#!/bin/sh\ntrue\n", inputs: [{name: port}]}
next_config: {type: software_config, create: *config}
software_deployment:
  create: {config_id: "${software_config}", server_id: "${uuid}", action: CREATE, input_values: {port: 80}}
  update: {config_id: "${next_config}", action: UPDATE, input_values: {port: 8080}, output_values: {result: done}}
  drift: {action: SUSPEND}
  cannot_clear:
    Heat ignores an empty value: [action, input_values, output_values]
