description: The JSON schema of a task.
aliases: [schema]
path: /schemas/task
form: singleton
operations: [read]
attributes:
  id: {type: string, access: read_only}
  additional_properties: {wire: additionalProperties, type: map, access: read_only}
  properties: {type: map, access: read_only}
