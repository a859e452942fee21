typed_name: polystack_orchestration_software_config
description: A script or other configuration that Heat can deploy to servers.
verified: true
path: /software_configs
operations: [create, read, delete, list]
key: software_config
list_key: software_configs
create: {body: "{fields}"}
attributes:
  id: {type: string, access: read_only, description: The software config's id.}
  config: {description: The script or other configuration.}
  created_at: {wire: creation_time, type: string, access: read_only, description: When it was created.}
  group: {type: string, description: "The tool on the server that applies it, such as `script` or `ansible`."}
  inputs: {type: list, description: "The values that it takes, each with a `name` and a `type`."}
  name: {type: string, max_length: 255, description: The software config's name.}
  options: {type: object, description: Settings for that tool.}
  outputs:
    type: list
    description: The values that it gives back.
    fields:
      name: {type: string, required: true, description: The output's name.}
      type: {type: string, description: "The output's type, such as `String`."}
      description: {type: string, description: What the output means.}
      error_output: {type: bool, description: Whether a value here means that the deployment failed.}
law_exceptions:
  bad_value:
    Heat sets no limit on its length: [outputs.name]
