description: A method by which Watcher pursues a goal.
path: /strategies
operations: [read, list]
list_key: strategies
id: uuid
attributes:
  id: {wire: uuid, type: string, access: read_only}
  display_name: {access: read_only}
  goal_uuid: {type: string, access: read_only}
  goal_name: {access: read_only}
  links: {access: read_only}
  name: {type: string, access: read_only}
  parameters_spec: {access: read_only}
