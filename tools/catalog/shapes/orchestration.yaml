software_config:
  string: [group]
  attributes:
    outputs:
      fields: {name: {type: string, required: true}, type: string, description: string, error_output: bool}
software_deployment:
  string: [action, config_id]
stack:
  noise: [capabilities, notification_topics, template_description]
  string: [files_container, owner_id, parent_id, template_description, template_url]
  attributes:
    capabilities: list(string)
    environment_files: list(string)
    notification_topics: list(string)
    outputs: list
