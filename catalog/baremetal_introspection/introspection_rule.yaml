description: Actions taken on a node whose discovered data meets conditions.
path: /rules
operations: [create, read, delete, list]
list_key: rules
id: uuid
attributes:
  id: {wire: uuid, type: string, access: create_only}
  conditions: {type: list}
  actions: {type: list, required: true}
  description: {type: string}
  scope: {}
  links: {type: list, access: read_only}
