software_config: A script or other configuration that Heat can deploy to servers.
software_deployment: Applies a software configuration to a server.
stack:
  _: Resources that Heat makes from a template.
  environment: A Heat environment, as an object or as text.
  environment_files: The keys of `files` that are environments, in order.
  files: The contents of the files that the template names, by name.
  files_container: An object store container that holds those files.
  is_rollback_disabled: Leave what was made when a create or update fails.
  outputs: The template's outputs.
  parameters: Values for the template's parameters.
  template: The template, as an object or as text.
  template_url: A URL from which Heat fetches the template.
  timeout_mins: Minutes after which Heat gives up.
stack_snapshot: A snapshot of a stack's resources.
