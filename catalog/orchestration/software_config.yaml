typed_name: polystack_orchestration_software_config
description: A script or other configuration that Heat can deploy to servers.
verified: true
path: /software_configs
operations: [create, read, delete, list]
key: software_config
list_key: software_configs
create: {body: "{fields}"}
attributes:
  id: {type: string, access: read_only, description: Its id.}
  config: {}
  created_at: {wire: creation_time, type: string, access: read_only, description: When it was created.}
  group: {type: string}
  inputs: {type: list}
  name: {type: string, max_length: 255, description: Its name.}
  options: {type: object}
  outputs:
    type: list
    fields:
      name: {type: string, required: true}
      type: {type: string}
      description: {type: string}
      error_output: {type: bool}
