stack:
  create:
    name: "${unique}"
    template: |
      heat_template_version: 2018-08-31
      parameters: {size: {type: number}}
      resources: {value: {type: OS::Heat::Value, properties: {value: {get_param: size}}}}
      outputs: {size: {value: {get_attr: [value, value]}}}
    parameters: {size: 1}
    tags: [b, a]
  update: {parameters: {size: 2}, timeout_mins: "30", tags: []}
stack_snapshot:
  create: {stack_name: "${stack.name}", stack_id: "${stack}", name: "${unique}"}
software_config:
  create: {name: "${unique}", group: script, config: "#!/bin/sh\ntrue\n", inputs: [{name: port}]}
software_deployment:
  create: {config_id: "${software_config}", server_id: "${uuid}", action: CREATE, input_values: {port: 80}}
  update: {input_values: {port: 8080}}
